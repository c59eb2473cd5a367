// Counts until a deadline, and sends the count and a random number. Dragon 1 runs out of points in round 3.
#include <unistd.h>

#include <chrono>
#include <cstdio>

#include "fathom_trace.hpp"
#include "patience.hpp"

int main() {
    static char output[4096];
    std::setvbuf(stdout, output, _IOFBF, sizeof output);
    int dragon = 0, round = 0;
    char facing = 'N';
    for (char line[256]; std::fgets(line, sizeof line, stdin);) {
        std::sscanf(line, "ID %d", &dragon);
        std::sscanf(line, "ROUND %d", &round);
        std::sscanf(line, "DIR %c", &facing);
        if (line[0] != '\n') continue;
        auto const deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(PATIENCE);
        int count = 0;
        for (volatile int work = 0; std::chrono::steady_clock::now() < deadline;) {
            for (int more = 0; more < 2000; ++more) work = work + 1;
            if (++count % 50 == 0) trace::value("count", count);
        }
        for (volatile bool stuck = dragon == 1 && round == 3; stuck;) {}
        trace::Choice("step").add(facing).term("count", count).pick();
        unsigned char random = 0;
        getentropy(&random, 1);
        std::fprintf(stderr, "noise %d\n", count);
        std::printf("MOVE %c\nSONAR %d\nLOG counted %d\nENDTURN\n", facing, count * 256 + random, count);
        std::fflush(stdout);
    }
}
