// Traces one item of every type, as vocabulary.py does.
#include "fathom_trace.hpp"

int main() {
    std::getchar();
    trace::stage("say \"é\"");
    trace::value("depth", INFINITY);
    trace::value("role", "scout");
    {
        trace::Choice choice("step", "best");
        choice.tier("calm", "no one near", true).add("SPLIT 2").veto("short");
        auto& east = choice.add('E', {1, 2}).term("food", 1.5).term("risk", -0.25);
        east.value("room", 9).then({1, 2}).then({2, 2}).grade(1).pick();
    }
    trace::action('E');
    trace::mark("target", {{0, 0}, {3, 1}}, "pearl", "arrow");
    trace::layer("heat", 10, 10, [](int x, int y) { return x == 1 ? NAN : x + 10 * y; }, "warmth");
    trace::sent('N', UINT64_MAX, "hello");
    trace::accepted(7, "hi");
    trace::rejected(8, "noise");
    trace::pearl({1, 1}, 0.5, trace::heard(3, 7));
    trace::bed({1, 1}, true, trace::mirrored(2));
    trace::countdown({1, 1}, 4, trace::seen(0));
    trace::edge({1, 1}, 'S', "kelp", trace::seen(0));
    trace::edge({1, 1}, 'W', 2, trace::seen(0));
    trace::portal({1, 1}, 'W', {5, 5}, trace::seen(0));
    trace::head(1, 'B', {4, 4}, trace::seen(0));
    trace::length(1, 3, trace::seen(0), true);
    trace::dead(5, trace::seen(0));
    std::puts("MOVE E\nENDTURN");
}
