#!/bin/bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

# On Ubuntu 22.04, default-jdk-headless is Java 11. For newer Java, install openjdk-21-jdk-headless in its place.
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
  ca-certificates curl default-jdk-headless g++ make python3

# The image has no Node, and Ubuntu's own is too old.
node=v22.12.0
curl -fsSL "https://nodejs.org/dist/$node/node-$node-linux-x64.tar.gz" |
  tar -xz -C /usr/local --strip-components=1 --no-same-owner
npm install --global /autograder/source/cave-*.tgz

useradd --create-home student
install -m 644 /autograder/source/rubric.json /usr/local/etc/rubric.json
