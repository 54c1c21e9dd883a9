#!/usr/bin/env bash
# Unpacks libclc's sources, from Debian's source package of LLVM 19, into DEPS-FOLDER/libclc.
# Usage: libclc.sh DEPS-FOLDER
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=utils/setup/common.sh
source "$here/common.sh"
# shellcheck source=utils/setup/private_apt.sh
source "$here/private_apt.sh"

mkdir -p "${1:?usage: libclc.sh DEPS-FOLDER}"
deps=$(cd "$1" && pwd)
[[ ! -d $deps/libclc ]] || exit 0

step "Downloading libclc's sources into $deps/libclc"
apt_install xz-utils
scratch=$(mktemp -d "$deps/scratch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
private_apt_init "$scratch/apt" deb-src "$(debian_codename)"
private_apt_get "$scratch/apt" source --download-only llvm-toolchain-19
tar -xf llvm-toolchain-19_*.orig.tar.xz --no-same-owner --strip-components=1 \
  --wildcards --no-wildcards-match-slash '*/libclc'
mv libclc "$deps/libclc"
