#!/usr/bin/env bash
# Installs what only the benchmark needs: the front end whose bitcode all three compilers read.
set -euo pipefail

# shellcheck source=utils/setup/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

apt_install clang-19 time
