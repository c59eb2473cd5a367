// One dragon. It remembers pearls, tells its team of them, and scores its four steps. Fathom shows all three.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "fathom_trace.hpp"

constexpr int SIDE = 7, CELLS = SIDE * SIDE, ENOUGH_ROOM = 12, FORGET_AFTER = 30;
constexpr char STEPS[] = "NESW";
constexpr int DX[] = {0, 1, 0, -1}, DY[] = {-1, 0, 1, 0};

struct Tile {
    int x, y;
    auto operator<=>(Tile const&) const = default;
};

// One round block.
struct View {
    int round;
    char facing;
    Tile head;
    std::vector<std::uint64_t> messages;
    std::set<Tile> pearls, bodies, enemyHeads;
    std::map<Tile, std::array<bool, 4>> exits;
};

std::string word() {
    char text[32];
    if (std::scanf("%31s", text) != 1) std::exit(0);
    return text;
}

int number() { return std::atoi(word().c_str()); }

// Skips to a keyword, and gives the word after it.
std::string after(char const* keyword) {
    while (word() != keyword) {}
    return word();
}

View readView(char team) {
    View view;
    view.round = std::stoi(after("ROUND"));
    view.facing = after("DIR")[0];
    for (int left = std::stoi(after("NUM_MSGS")); left > 0; --left) view.messages.push_back(std::stoull(word()));
    std::vector<Tile> tiles;
    while (tiles.size() < CELLS) {
        std::string const first = word();
        if (first == "ECHOES") {
            for (int kind = 0; kind < 5; ++kind) number();
            continue;
        }
        tiles.push_back({std::stoi(first), number()});
        if (number() == 1) view.pearls.insert(tiles.back());
        number();  // the countdown
    }
    view.head = tiles[CELLS / 2];
    for (int left = std::stoi(after("DRAGON_BODIES")); left > 0; --left) {
        bool const enemy = word()[0] != team;
        number();  // the dragon
        Tile const tile{number(), number()};
        word();  // its facing
        view.bodies.insert(tile);
        if (number() == 1 && enemy) view.enemyHeads.insert(tile);
    }
    bool above[SIDE + 1][SIDE], left[SIDE][SIDE + 1];
    for (auto& row : above) std::ranges::generate(row, [] { return word() == "."; });
    for (auto& row : left) std::ranges::generate(row, [] { return word() == "."; });
    for (int cell = 0; cell < CELLS; ++cell) {
        int const row = cell / SIDE, column = cell % SIDE;
        view.exits[tiles[cell]] = {above[row][column], left[row][column + 1], above[row + 1][column], left[row][column]};
    }
    return view;
}

class Dragon {
public:
    void play() {
        View const view = readView(team);
        remember(view);
        char const step = STEPS[steer(view)];
        std::printf("MOVE %c\nINDICATOR pearls known: %zu\n", step, pearls.size());
        if (!view.pearls.empty()) {
            Tile const pearl = *view.pearls.begin();
            unsigned const message = team << 23 | pearl.x << 16 | pearl.y << 9 | view.round;
            std::printf("SONAR %c %u\n", step, message);
            if (trace::on()) trace::sent(step, message, describe(pearl));
        }
        std::puts("PROTOCOL 3\nENDTURN");
        std::fflush(stdout);
    }

private:
    // The round in which a pearl was seen, and the message that told of it, or 0.
    struct News {
        int round;
        std::uint64_t message;
    };

    struct Score {
        bool legal = false;
        double food = 0, room = 0, danger = 0, momentum = 0;
        double total() const { return legal ? food + room + danger + momentum : -1e9; }
    };

    static std::string describe(Tile pearl) {
        return "a pearl at (" + std::to_string(pearl.x) + ", " + std::to_string(pearl.y) + ")";
    }

    Tile beside(Tile tile, int step) const {
        return {(tile.x + DX[step] + width) % width, (tile.y + DY[step] + height) % height};
    }

    int distance(Tile a, Tile b) const {
        int const across = std::abs(a.x - b.x), down = std::abs(a.y - b.y);
        return std::min(across, width - across) + std::min(down, height - down);
    }

    bool isFree(View const& view, Tile from, int step) const {
        auto const exits = view.exits.find(from);
        return exits != view.exits.end() && exits->second[step] && !view.bodies.contains(beside(from, step));
    }

    int room(View const& view, Tile start) const {
        std::vector<Tile> reached{start};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (int step = 0; step < 4 && reached.size() < ENOUGH_ROOM; ++step) {
                Tile const near = beside(reached[next], step);
                if (isFree(view, reached[next], step) && std::ranges::count(reached, near) == 0) reached.push_back(near);
            }
        }
        return static_cast<int>(reached.size());
    }

    void remember(View const& view) {
        trace::stage("remember");
        for (std::uint64_t const message : view.messages) {
            Tile const tile{static_cast<int>(message >> 16 & 127), static_cast<int>(message >> 9 & 127)};
            if (message >> 23 == static_cast<std::uint64_t>(team) && tile.x < width && tile.y < height) {
                pearls[tile] = {static_cast<int>(message & 511), message};
                if (trace::on()) trace::accepted(message, describe(tile));
            } else {
                trace::rejected(message, "not ours");
            }
        }
        std::erase_if(pearls, [&](auto const& known) {
            return view.exits.contains(known.first) || view.round - known.second.round >= FORGET_AFTER;
        });
        for (Tile const tile : view.pearls) pearls[tile] = {view.round, 0};
        for (auto const& [tile, news] : pearls) {
            trace::pearl(tile, 1, news.message ? trace::heard(news.round, news.message) : trace::seen(news.round));
        }
    }

    Score weigh(View const& view, int step) const {
        Score score{isFree(view, view.head, step)};
        Tile const tile = beside(view.head, step);
        for (auto const& known : pearls) score.food = std::max(score.food, 2.0 / (1 + distance(tile, known.first)));
        score.room = 4.0 * room(view, tile) / ENOUGH_ROOM;
        for (Tile const enemy : view.enemyHeads) score.danger -= distance(tile, enemy) <= 2 ? 3 : 0;
        score.momentum = STEPS[step] == view.facing ? 0.1 : 0;
        return score;
    }

    int steer(View const& view) const {
        std::array<Score, 4> scores;
        int best = 0;
        for (int step = 0; step < 4; ++step) {
            scores[step] = weigh(view, step);
            if (scores[step].total() > scores[best].total()) best = step;
        }
        if (trace::on()) {
            trace::stage("steer");
            trace::Choice choice("step", "highest total");
            choice.tier("clear", "no enemy head within two steps", true).tier("exposed", "an enemy head is near", false);
            for (int step = 0; step < 4; ++step) {
                Score const& score = scores[step];
                auto& move = choice.add(STEPS[step], beside(view.head, step)).pick(step == best);
                if (score.legal) {
                    move.term("food", score.food).term("room", score.room).term("danger", score.danger);
                    move.term("momentum", score.momentum).grade(score.danger < 0 ? 2 : 1);
                } else {
                    move.veto("kelp, a portal or a dragon");
                }
            }
            trace::action(STEPS[best]);
        }
        return best;
    }

    // In the order of the init block.
    char const team = after("TEAM")[0];
    int const width = std::stoi(after("MAP")), height = number();
    std::map<Tile, News> pearls;
};

int main() {
    // The judge charges for each write, so a turn makes one.
    static char output[1 << 12];
    std::setvbuf(stdout, output, _IOFBF, sizeof output);
    Dragon dragon;
    while (true) dragon.play();
}
