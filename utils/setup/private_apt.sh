# shellcheck shell=bash
# Downloads from Debian's archive what the system's apt is not set up to see (source packages, a
# newer release), without root and without changing the system's lists. Needs common.sh.

debian_codename() {
  sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

# Prints the address of the Debian mirror that the system's apt uses.
debian_mirror() {
  local mirrors
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's placeholder.
  mirrors=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' \
    "Release: $(debian_codename)" 'Component: main')
  [[ -n $mirrors ]] || die "apt's configuration names no mirror of Debian's main archive"
  head -n 1 <<<"$mirrors"
}

# private_apt_get DIR ARG...: apt-get with its state in DIR, on a system with nothing installed.
private_apt_get() {
  local state=$1
  shift
  apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o Dir::State::Lists="$state/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$state" \
    -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true "$@"
}

# private_apt_init DIR deb|deb-src RELEASE: fetches one release's package lists into DIR.
private_apt_init() {
  local state=$1 kind=$2 release=$3 mirror
  mirror=$(debian_mirror)
  mkdir -p "$state/lists/partial" "$state/archives/partial"
  echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" \
    >"$state/sources.list"
  private_apt_get "$state" update --error-on=any
}
