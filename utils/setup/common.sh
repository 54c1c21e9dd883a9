# shellcheck shell=bash
# Functions that the set-up scripts share. Each is quick and silent when its
# work is already done.

step() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    die "this needs root, and there is no sudo: $*"
  fi
}

# Fetches the package lists, once for each script.
apt_update() {
  [[ -z ${apt_lists_are_fresh:-} ]] || return 0
  as_root apt-get -qq update
  apt_lists_are_fresh=1
}

# apt_install PKG...: installs those of the Debian packages that are missing.
apt_install() {
  command -v apt-get >/dev/null ||
    die "the set-up scripts need Debian; docs/building.md lists what to install elsewhere"
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  step "Installing Debian packages: ${missing[*]}"
  apt_update
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -q -y -o DPkg::Lock::Timeout=300 install --no-install-recommends "${missing[@]}"
}

# Prints the path of a conda tool. Their shell hooks hide them behind
# functions, and leave the path in a variable.
find_conda() {
  local tool
  for tool in micromamba mamba "${MAMBA_EXE:-}" conda "${CONDA_EXE:-}"; do
    type -P "$tool" && return
  done
  die "no conda tool found: install micromamba, mamba or conda, and run this again"
}

# conda_env DIR SPEC...: makes DIR an environment of these conda-forge packages.
conda_env() {
  local dir=$1 conda
  shift
  local stamp=$dir/.specs
  [[ -f $stamp && $(<"$stamp") == "$*" ]] && return 0
  conda=$(find_conda) || exit
  step "Installing from conda-forge: $*"
  rm -rf "$dir"
  mkdir -p "$(dirname "$dir")"
  "$conda" create --yes --quiet --prefix "$dir" --override-channels --channel conda-forge "$@" ||
    die "could not create the environment $dir"
  echo "$*" >"$stamp"
}
