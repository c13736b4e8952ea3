# shellcheck shell=bash
# Sourced by every script that builds: creates the environment once, and builds in it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build="$root/build"
build_options=(-DCMAKE_BUILD_TYPE=Release -DCMAKE_COMPILE_WARNING_AS_ERROR=ON)
cache="${XDG_CACHE_HOME:-$HOME/.cache}/stratarank"

# The packages, with the CUDA build of LibTorch if there is an NVIDIA driver and it is not declined.
packages() {
  if [[ ${STRATARANK_CUDA:-} != no && ! -e $cache/no-cuda ]] && nvidia-smi -L &>/dev/null; then
    sed 's/=cpu_mkl\*/=cuda*_mkl*/' "$root/environment.yml"
  else
    cat "$root/environment.yml"
  fi
}

name_prefix() { prefix="$cache/env-$(packages | sha256sum | cut -c1-12)"; }

fetch_micromamba() {
  local release=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0
  local download="$cache/micromamba.download" published
  echo "Fetching micromamba" >&2
  curl -fsSL "$release/micromamba-linux-64" -o "$download" || return
  published=$(curl -fsSL "$release/micromamba-linux-64.sha256") || return
  echo "${published%% *}  $download" | sha256sum --check --quiet >&2 || return
  chmod +x "$download"
  mv "$download" "$cache/micromamba"
}

create_environment() {
  local installer
  installer=$(command -v micromamba || command -v mamba || command -v conda) || {
    [[ -x $cache/micromamba ]] || fetch_micromamba || return
    installer="$cache/micromamba"
  }
  echo "Creating the environment in $prefix (once; about 1 GB to download, more with CUDA)"
  rm -rf "$prefix"
  packages >"$cache/environment.yml"
  if [[ $installer == */conda ]]; then
    "$installer" env create --quiet --prefix "$prefix" --file "$cache/environment.yml" || return
  else
    "$installer" create --quiet --yes --prefix "$prefix" --file "$cache/environment.yml" || return
  fi
  touch "$prefix/.complete"
}

enter_environment() {
  mkdir -p "$cache"
  (
    flock 9
    name_prefix
    [[ -e $prefix/.complete ]] || create_environment || {
      packages | grep -q '=cuda' || exit
      echo "The CUDA build could not be installed, so the CPU's is used until $cache/no-cuda is deleted."
      touch "$cache/no-cuda"
      name_prefix
      [[ -e $prefix/.complete ]] || create_environment
    }
  ) 9>"$cache/lock" >&2
  name_prefix
  export PATH="$prefix/bin:$PATH"
  export CCACHE_DIR="$cache/ccache" CCACHE_BASEDIR="$root" CCACHE_NOHASHDIR=true
}

# Builds the given targets.
build_targets() {
  mkdir -p "$build"
  (
    flock 9
    if ! grep -qsF "CMAKE_PREFIX_PATH:PATH=$prefix" "$build/CMakeCache.txt" ||
      [[ ! -e $build/build.ninja ]]; then
      cmake --fresh -S "$root" -B "$build" -G Ninja --log-level=ERROR \
        -DCMAKE_PREFIX_PATH:PATH="$prefix" \
        -DCMAKE_C_COMPILER="$prefix/bin/gcc" -DCMAKE_CXX_COMPILER="$prefix/bin/g++" \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "${build_options[@]}"
    fi
    ninja -C "$build" -j "$(nproc)" "$@" | sed -u '/^ninja: \(no work\|Entering\)/d'
  ) 9>"$build/lock" >&2
}
