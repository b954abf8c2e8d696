import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { readAgentFile, sourcesBeside } from "../../classroom/src/agents/agent-file.js";
import { cppSources } from "../../classroom/src/agents/cpp.js";
import { javaSources } from "../../classroom/src/agents/java.js";
import { wrapAgent } from "../../classroom/src/agents/wrap.js";
import { workspace } from "./run.js";

const names = (paths) => paths.map((path) => basename(path)).sort();

describe("an agent's file", () => {
  test.each([
    ["ada.py", "class MyAI ( Agent ):\n  def getAction(self): pass", "python", "uci"],
    ["Agent.py", "# Ported from class MyAI\nclass Agent:\n  def Process(self, p): pass", "python", "holder"],
    ["PyAgent.py", "def PyAgent_Process (a, b, c, d, e): pass", "python", "holder"],
    ["MyAI.java", "\ufeffpublic class MyAI extends Agent {}", "java", "uci"],
    ["Agent.java", "class Agent { Action Process(Percept p) {} }", "java", "holder"],
    ["MyAI.cpp", "Agent::Action MyAI::getAction\r\n(", "cpp", "uci"],
    ["MyAI.hpp", "class MyAI : public Agent {};", "cpp", "uci"],
    ["Agent.cc", '/* MyAI::getAction */ auto s = "class MyAI"; Action Agent::Process (Percept& p) {}', "cpp", "holder"],
  ])("named %s tells its language and course", (name, text, language, course) => {
    expect(readAgentFile(workspace({ [name]: text }).path(name))).toMatchObject({ language, course });
  });

  test.each([
    ["MyAI.class", "", "is not a Python, Java or C++ source file"],
    ["Agent.py", "class Agent:\n  def getAction(self): pass", "has no class MyAI"],
    ["MyAI.py", undefined, "there is no such file"],
  ])("named %s that is no agent is refused", (name, text, message) => {
    const { path } = workspace(text === undefined ? {} : { [name]: text });
    expect(() => readAgentFile(path(name))).toThrow(message);
  });

  test("cannot play by the cave rules", async () => {
    const { path, folder } = workspace({ "MyAI.py": "class MyAI: pass" });
    await expect(wrapAgent(path("MyAI.py"), "cave", folder)).rejects.toThrow("the cave rules have no actions");
  });

  test("in Java brings the files that it uses, and no others", () => {
    const { path } = workspace({
      "ada.java": "class MyAI extends Agent { Cell at; /* World */ }",
      "bob.java": "class MyAI extends Agent { class Cell {} }",
      "Agent.java": "abstract class Agent {}",
      "Board.java": "class Cell { Route route; }",
      "Route.java": "class Route {}",
      "World.java": "class World { MyAI agent; }",
    });
    const agent = readAgentFile(path("ada.java"));
    const sources = javaSources(agent, sourcesBeside(agent));
    expect(names(sources.map((each) => each.path))).toEqual(["Agent.java", "Board.java", "Route.java", "ada.java"]);
  });

  test.each(["MyAI.cpp", "MyAI.hpp"])("in C++, named by %s, brings the bodies of its headers", (name) => {
    const { path, folder } = workspace({
      "MyAI.hpp": '#include "Agent.hpp"\n#include "lib/Map.h"\nclass MyAI : public Agent {};',
      "MyAI.cpp": '#include "MyAI.hpp"\n#include "tables.cpp"\nAction MyAI::getAction() {}',
      "lib/Map.h": "",
      "lib/Map.cc": "",
      "tables.cpp": "",
      "Agent.hpp": "",
      "Agent.cc": "Action Agent::Process(Percept& p) {}",
      "World.cpp": "",
      "extra.cpp": "",
      "Main.cpp": "int main() {}",
    });
    const { declaration, units, spares } = cppSources(readAgentFile(path(name)), [folder]);
    expect([basename(declaration), names(units), names(spares)]).toEqual(["MyAI.cpp", ["Map.cc"], ["extra.cpp"]]);
  });
});
