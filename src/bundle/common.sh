# What the Linux and the Windows bundle share. Both are built on Linux, in target, from baize.jar.
set -euo pipefail
sources=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cd "$sources/../../target"

# link_runtime JDK DESTINATION [jlink options]
# jdeps finds the modules that the code names. It cannot see those that java.base looks up as services (zip files,
# character sets, random generators, ciphers), so they are all added, but for the JDK's tools and its translations.
link_runtime() {
  local jdk=$1 destination=$2 named providers
  shift 2
  named=$("$jdk/bin/jdeps" -J-XX:TieredStopAtLevel=1 --multi-release 17 --ignore-missing-deps --print-module-deps baize.jar)
  providers=$("$jdk/bin/jlink" "$@" --add-modules "$named" --suggest-providers |
    awk '/ provides .* used by .*java\.base/ && !/ToolProvider|ConsoleProvider|jdk\.localedata/ { print $1 }' | sort -u | paste -sd,)
  "$jdk/bin/jlink" "$@" --add-modules "$named,$providers" --no-man-pages --no-header-files --output "$destination"
}

# unpack_game SYSTEM FOLDER
# Leaves baize.jar uncompressed and that system's native libraries beside it, so that no start has to unpack anything.
unpack_game() {
  local system=$1 folder=$PWD/$2 classes
  classes=$(mktemp -d -p "$PWD")
  mkdir -p "$folder/natives"
  unzip -q -j baize.jar "$system/*" -d "$folder/natives"
  unzip -q baize.jar -x 'linux/*' 'windows/*' 'macos/*' -d "$classes"
  (cd "$classes" && zip -q -0 -r "$folder/baize.jar" .)
  rm -r "$classes"
}
