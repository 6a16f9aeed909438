#!/bin/sh
# The pages are tested in Chromium, which pip cannot supply. Install Debian's, if that needs no
# password. Failure is no error here: the tests say what they skip, and in CI they fail.
command -v chromium >/dev/null && exit 0
command -v apt-get >/dev/null || exit 0
as_root="env DEBIAN_FRONTEND=noninteractive"
if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || exit 0
    as_root="sudo -n $as_root"
fi
echo "Installing Chromium, for the tests of the pages."
$as_root apt-get update -qq
$as_root apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core
exit 0
