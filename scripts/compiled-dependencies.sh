# shellcheck shell=bash
# Lets a fresh clone start from the crates that an earlier one compiled.
# Sourced after toolchain.sh. Cargo still checks each crate, so one that does not fit is compiled again.

dependencies_folder=${tools:?}/compiled-dependencies
dependencies_to_keep=

restore_compiled_dependencies() {
  # A folder that has been worked in has its own, among leftovers that are not worth keeping.
  [[ ! -d target/debug && ! -d target/release ]] || return 0
  local key archive
  key=$(rustc --version | cat - Cargo.lock Cargo.toml .cargo/config.toml scripts/build | cksum | cut -d' ' -f1)
  archive=$dependencies_folder/$key.tar
  if [[ -f $archive ]]; then
    tar -xf "$archive"
  else
    dependencies_to_keep=$archive
  fi
}

keep_compiled_dependencies() {
  [[ -n $dependencies_to_keep ]] || return 0
  rm -rf "$dependencies_folder"
  mkdir -p "$dependencies_folder"
  # Our own crates stay out: Cargo judges them by the dates of their files, which say nothing of another clone.
  tar -cf "$dependencies_to_keep.$$" --exclude='*rendez[-_]vous*' --exclude='seal-*' --exclude='*languages-*' \
    --exclude='faults-*' --exclude=examples target/{debug,release,seal,wasm32-unknown-unknown}
  mv "$dependencies_to_keep.$$" "$dependencies_to_keep"
}
