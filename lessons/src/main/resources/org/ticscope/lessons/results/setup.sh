#!/usr/bin/env bash
# Gradescope runs this once, to build its container.
set -euo pipefail

if [[ $(javac -version 2>&1) =~ javac\ (1[7-9]|[2-9][0-9]) ]] && command -v python3 >/dev/null; then
    exit 0
fi
apt-get update -q
DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends openjdk-17-jdk-headless python3
