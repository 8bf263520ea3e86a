# What an SDK client launches as its stdio server: joins its own standard streams to the first
# unclaimed pair of named pipes in the folder $1. A shell starts in a hundredth of an SDK's time.
set -C
slot=0
until true 2>/dev/null >"$1/$slot"; do
    [ -e "$1/$slot" ] || exit 1
    slot=$((slot + 1))
done
set +C
exec 3<&0 4<"$1/$slot.out" 5>"$1/$slot.in"
# Servers log to stderr, and a client must not take that for a failure.
echo "server started" >&2
cat <&3 >&5 2>/dev/null 3<&- 4<&- 5>&- &
exec 3<&- 5>&-
cat <&4
# Reap the other half, since a container may have no init to do it.
kill $! 2>/dev/null
wait
