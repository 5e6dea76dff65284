#!/bin/sh
# Gives buildah stand-ins for the Dockerfile's two base images, under their names, so that the image
# can be built with no container registry. They hold the Python of this machine's Debian release, and
# this machine's Node. The argument is a folder for an empty Debian, which is made if it is not there.
set -eu

debian=$1
base() { awk -v name="$1:" '$1 == "FROM" && index($2, name) == 1 { print $2; exit }' Dockerfile; }

if [ ! -d "$debian" ]; then
  release=$(. /etc/os-release && echo "$VERSION_CODENAME")
  mirror=$(apt-get indextargets --format '$(REPO_URI)' "Label: Debian" "Codename: $release" | head -n 1)
  debootstrap --variant=minbase "$release" "$debian.new" ${mirror:+"$mirror"}
  mv "$debian.new" "$debian"
fi

python=$(buildah from scratch)
root=$(buildah mount "$python")
cp --archive "$debian/." "$root"
apt-config dump | grep -E '^Acquire::(Check-|https?::)' >"$root/etc/apt/apt.conf.d/machine" || true
buildah run --env DEBIAN_FRONTEND=noninteractive "$python" -- sh -ec 'apt-get update -qq
  apt-get install -y -qq --no-install-recommends python-is-python3 python3-venv python3-dev
  apt-get clean'
certificates=/etc/ssl/certs/ca-certificates.crt
cp "$certificates" "$root$certificates"
index=${PIP_INDEX_URL:-$(.venv/bin/pip config get global.index-url 2>/dev/null || true)}
buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin --env LANG=C.UTF-8 \
  --env "PIP_CERT=$certificates" --env "NODE_EXTRA_CA_CERTS=$certificates" \
  --env "npm_config_registry=$(npm config get registry)" ${index:+--env "PIP_INDEX_URL=$index"} "$python"
buildah commit --quiet --rm "$python" "$(base python)"

# The Dockerfile only copies these two out of it.
node=$(buildah from scratch)
buildah copy --quiet "$node" "$(node --print process.execPath)" /usr/local/bin/node
buildah copy --quiet "$node" "$(realpath "$(command -v npm)" | sed 's|/bin/npm-cli.js$||')" \
  /usr/local/lib/node_modules/npm
buildah commit --quiet --rm "$node" "$(base node)"
