#!/bin/sh
# Gives .env each secret that docker-compose.yml needs and it lacks. A value that is there is never changed.
#   sh infra/compose/make-secrets.sh [FILE]
set -eu
umask 077

root=$(cd "$(dirname "$0")/../.." && pwd)
file=${1:-"$root/.env"}

# Containers read these two as other users, whom the clone's umask may have shut out. They hold no secret.
find "$root/infra/nats/nats.conf" "$root/infra/postgres/databases.sql" ! -perm -o=r -exec chmod o+r {} +

# The secrets are the variables that compose requires, as ${NAME:?…}.
names=$(sed -n 's/.*${\([A-Z_]*\):?.*/\1/p' "$root/docker-compose.yml" | sort -u)

# Compose takes the last line that names a variable, so a new line also settles an earlier, empty one.
has_value() {
  grep -Eq "^[[:space:]]*(export[[:space:]]+)?$1[[:space:]]*[=:][[:space:]]*[\"']?[^\"'[:space:]]" "$file"
}

touch "$file"
chmod 600 "$file"
# An editor may have left the last line without its end.
[ -z "$(tail -c 1 "$file")" ] || echo >>"$file"

added=0
for name in $names; do
  if has_value "$name"; then continue; fi
  random=$(od -An -N32 -v -tx1 /dev/urandom | tr -d ' \n')
  # Hex needs no escaping in a URL. The letter keeps NATS from reading it as a number.
  echo "$name=s${random:?could not be read from /dev/urandom}" >>"$file"
  added=$((added + 1))
done

if [ "$added" -eq 0 ]; then
  echo "$file has every secret already."
else
  echo "Secrets added to $file: $added. Keep a copy of it elsewhere, since no backup holds SVC_ENCRYPTION_KEY."
fi
