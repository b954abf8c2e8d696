// Moves the protocol to private descriptors. The agent is left an empty stdin, and prints to stderr.
// This is apart from shim.cpp because <unistd.h> declares short names, such as `link`, that agents use for their own.
#include <stdio.h>
#include <unistd.h>

FILE *caveRequests, *caveAnswers;

// Runs before the agent's global constructors, which may print.
__attribute__((constructor(101))) static void caveTakeProtocol() {
  caveRequests = fdopen(dup(0), "r");
  caveAnswers = fdopen(dup(1), "w");
  if (!freopen("/dev/null", "r", stdin)) freopen("NUL", "r", stdin);
  dup2(2, 1);
}
