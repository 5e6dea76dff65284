#!/bin/sh
# Builds the image from what is committed, and plays on it, with no Docker and no container registry.
# It needs root, buildah, debootstrap and iproute2. The base images are stand-ins, which are slow to
# make: to keep them for the next run, set STAND_INS to a folder.
set -eu

[ "$(id -u)" = 0 ] || { echo "This check needs root." >&2; exit 1; }
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
trap 'exit 1' INT TERM

kept=$(realpath --canonicalize-missing "${STAND_INS:-$work}")
mkdir -p "$kept"
# In a store of their own, the stand-ins cannot be taken for the real images.
export CONTAINERS_STORAGE_CONF="$work/storage.conf" BUILDAH_ISOLATION=chroot
printf '[storage]\ndriver = "vfs"\ngraphroot = "%s"\nrunroot = "%s"\n' "$kept/images" "$kept/run" \
  >"$CONTAINERS_STORAGE_CONF"
[ "$(buildah images --quiet | wc -l)" -ge 2 ] || scripts/make-stand-ins.sh "$kept/debian"

git clone --quiet . "$work/source"
buildah build --pull-never --tag snowberry "$work/source"
# The image listens on port 8000 of every address, so it gets a network with only loopback.
unshare --net sh -c "ip link set lo up && .venv/bin/python -m tests.image snowberry"
buildah rmi snowberry
echo "Its base images were stand-ins."
