# shellcheck shell=sh
# Ends bots, with all that they started: one at "end PID", and every one named by "keep PID" once the input closes.
# The input closes however Fathom ends, kill -9 included.
trap '' HUP INT QUIT TERM

# A bot leads a process group, but a child can leave that, so the tree is walked too. Stopping first keeps it still.
end() {
    kill -s STOP "$1" || return
    if [ -e "/proc/$$/task/$$/children" ]; then
        for list in /proc/"$1"/task/*/children; do
            children=
            read -r children <"$list"
            for child in $children; do end "$child"; done
        done
    else
        for child in $(pgrep -P "$1"); do end "$child"; done
    fi
    kill -s KILL "$1"
}

end_group() {
    end "$1"
    kill -s KILL -- "-$1"
}

kept=' '
while read -r verb pid; do
    if [ "$verb" = keep ]; then
        kept="$kept$pid "
    else
        kept="${kept%% "$pid" *} ${kept#* "$pid" }"
        end_group "$pid"
    fi
done
for pid in $kept; do end_group "$pid"; done
