# shellcheck shell=bash
# The tools that build for the browser and for Windows. Sourced after needs.sh, from the checkout.

WEB_TARGET=wasm32-unknown-emscripten
WINDOWS_TARGET=x86_64-pc-windows-gnu
tools="${TILEWRIGHT_TOOLS:-${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/tilewright-tools}"
# What `cargo` needs besides `--target`.
cross_flags=()

# Installs conda-forge's packages in a folder of their own, unless they are there.
need_conda() {
  local folder="$tools/$1"
  shift
  [ ! -e "$folder/.complete" ] || return 0
  if ! has micromamba; then
    echo "Please install micromamba, with which this gets $* (see docs/install.md)" >&2
    return 1
  fi
  agree "Install $* from conda-forge in $folder?" || return 1
  micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
  touch "$folder/.complete"
}

# Where rustup cannot add a target, its standard library is built from source, in a private copy of the toolchain.
need_target() {
  local target="$1" version sysroot part
  [ ! -d "$(rustc --print target-libdir --target "$target")" ] || return 0
  if rustup target add "$target" >&2; then return 0; fi
  version="$(rustc --version | cut -d' ' -f2)"
  need_conda "rust-src-$version" "rust-src=$version"
  sysroot="$tools/sysroot-$version"
  if [ ! -L "$sysroot/lib/rustlib/src" ]; then
    mkdir -p "$sysroot"
    cp -R "$(rustc --print sysroot)"/{bin,lib} "$sysroot"
    rm -rf "$sysroot/lib/rustlib/src"
    ln -s "$tools/rust-src-$version/lib/rustlib/src" "$sysroot/lib/rustlib/src"
  fi
  export PATH="$sysroot/bin:$PATH" RUSTC_BOOTSTRAP=1
  cross_flags=("-Zbuild-std=std,panic_abort,panic_unwind")
  if [ "$target" = "$WINDOWS_TARGET" ]; then
    # Cargo does not build the objects that go round a MinGW program.
    mkdir -p "$sysroot/lib/rustlib/$target/lib"
    for part in rsbegin rsend; do
      rustc --target "$target" --emit=obj -o "$sysroot/lib/rustlib/$target/lib/$part.o" \
        "$sysroot/lib/rustlib/src/rust/library/rtstartup/$part.rs"
    done
  fi
}

need_web_tools() {
  need_rust
  need cc node npm
  if ! has emcc; then
    need_conda emscripten-4.0.9 emscripten=4.0.9
    # The binaryen that comes with it is too old for it.
    need_conda binaryen-121 binaryen=121
    # Last, or its clang would hide the machine's.
    export PATH="$PATH:$tools/emscripten-4.0.9/bin" EM_BINARYEN_ROOT="$tools/binaryen-121"
  fi
  need_target "$WEB_TARGET"
  if [ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]; then npm --prefix web ci >&2; fi
}

need_windows_tools() {
  need_rust
  need cc make cmake x86_64-w64-mingw32-gcc x86_64-w64-mingw32-g++ zip
  need_target "$WINDOWS_TARGET"
}

# Each takes a command of cargo's, and then its arguments.
cargo_for_web() {
  cargo "$1" --locked --target "$WEB_TARGET" "${cross_flags[@]}" --no-default-features --features ui "${@:2}"
}

cargo_for_windows() {
  cargo "$1" --locked --target "$WINDOWS_TARGET" "${cross_flags[@]}" "${@:2}"
}
