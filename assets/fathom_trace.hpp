// Shows Fathom what your bot believed and weighed. Copy this file beside your sources.
//
//     #include "fathom_trace.hpp"
//
//     if (trace::on()) {
//         trace::Choice choice("step");
//         for (auto step : steps) choice.add(step, landing(step)).term("food", food(step)).pick(step == best);
//     }
//
// Under the judge on() is false and every function returns at once, so the test only saves working out the arguments.
// Trace before the turn ends, and do not change the bot's state, read the clock or draw random numbers to do it.
//
// A tile is {x, y}, or anything with x and y. An action is "MOVE NE", "SPLIT 2" or a direction. A direction is its
// letter, or anything whose value is that letter.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <list>
#include <string>
#include <string_view>

namespace trace {

namespace detail {

inline std::FILE* file() {
    static std::FILE* const opened = [] {
        char const* path = std::getenv("FATHOM_TRACE");
        return path ? std::fopen(path, "ab") : nullptr;
    }();
    return opened;
}

inline std::string quote(std::string_view text) {
    std::string json = "\"";
    for (unsigned char c : text) {
        char escaped[8];
        if (c < ' ' || c == '"' || c == '\\') {
            json.append(escaped, std::snprintf(escaped, sizeof escaped, "\\u%04x", c));
        } else {
            json += static_cast<char>(c);
        }
    }
    return json + '"';
}

inline std::string number(double n) {
    if (!std::isfinite(n)) {
        return "{\"number\":" + quote(std::isnan(n) ? "NaN" : n > 0 ? "Infinity" : "-Infinity") + "}";
    }
    char digits[32];
    return std::string(digits, std::snprintf(digits, sizeof digits, "%.15g", n));
}

inline std::string field(char const* name, std::string const& json) { return ",\"" + std::string(name) + "\":" + json; }
inline std::string text(char const* name, std::string_view words) { return field(name, quote(words)); }
inline std::string whole(char const* name, int n) { return field(name, std::to_string(n)); }
inline std::string flag(char const* name, bool set) { return field(name, set ? "true" : "false"); }
inline std::string sonar(char const* name, std::uint64_t value) { return text(name, std::to_string(value)); }

// A list is built as ",a,b", so that adding to it needs no test.
inline std::string list(char const* name, std::string const& items) {
    return field(name, "[" + items.substr(!items.empty()) + "]");
}

inline void write(char const* type, std::string const& fields) {
    std::string const lines = "{\"trace\":1}\n{\"type\":" + quote(type) + fields + "}\n";
    std::fwrite(lines.data(), 1, lines.size(), file());
    std::fflush(file());
}

}  // namespace detail

inline bool on() { return detail::file() != nullptr; }

struct Tile {
    int x, y;
    Tile(int column, int row) : x(column), y(row) {}
    template <class T>
        requires requires(T t) { t.x + t.y; }
    Tile(T const& place) : x(place.x), y(place.y) {}
    std::string json() const { return "[" + std::to_string(x) + "," + std::to_string(y) + "]"; }
};

// A direction or a team.
struct Letter {
    char letter;
    Letter(char c) : letter(c) {}
    template <class T>
        requires requires(T t) { static_cast<char>(t.value); }
    Letter(T const& thing) : letter(static_cast<char>(thing.value)) {}
    std::string json() const { return detail::quote({&letter, 1}); }
};

struct Action {
    std::string_view words;
    char step = 0;
    Action(char const* text) : words(text) {}
    Action(std::string const& text) : words(text) {}
    template <class T>
        requires requires(T t) { Letter(t); }
    Action(T const& direction) : step(Letter(direction).letter) {}
    std::string json() const { return detail::quote(step ? std::string("MOVE ") + step : std::string(words)); }
};

// Where a belief came from: seen(round), mirrored(round) or heard(round, sonar).
struct Source {
    char const* way;
    int round;
    std::uint64_t sonar;
    std::string json() const {
        return detail::text("source", way) + detail::whole("round", round) + detail::sonar("sonar", sonar);
    }
};

inline Source seen(int round) { return {"seen", round, 0}; }
inline Source mirrored(int round) { return {"mirrored", round, 0}; }
inline Source heard(int round, std::uint64_t sonar) { return {"heard", round, sonar}; }

// Begins a stage, which holds all that follows until the next one.
inline void stage(std::string_view name) {
    if (on()) detail::write("stage", detail::text("name", name));
}

// Says that this stage set the action.
inline void action(Action chosen) {
    if (on()) detail::write("action", detail::field("action", chosen.json()));
}

// A named value, which conditions know as trace.NAME.
inline void value(std::string_view name, double n) {
    if (on()) detail::write("value", detail::text("name", name) + detail::field("value", detail::number(n)));
}

inline void value(std::string_view name, std::string_view word) {
    if (on()) detail::write("value", detail::text("name", name) + detail::text("value", word));
}

// One option of a choice. Its total is the sum of its terms unless given, and grades count from 1.
class Candidate {
public:
    Candidate& term(std::string_view name, double n) {
        if (on()) terms_ += ",[" + detail::quote(name) + "," + detail::number(n) + "]";
        return total(total_ + n);
    }
    Candidate& total(double n) {
        total_ = n;
        scored_ = true;
        return *this;
    }
    Candidate& value(std::string_view name, double n) {
        if (on()) values_ += ",[" + detail::quote(name) + "," + detail::number(n) + "]";
        return *this;
    }
    // The next tile that the head is expected to visit.
    Candidate& then(Tile tile) {
        if (on()) line_ += "," + tile.json();
        return *this;
    }
    Candidate& veto(std::string_view why) {
        if (on()) fields_ += detail::text("veto", why);
        return *this;
    }
    Candidate& grade(int tier) {
        if (on()) fields_ += detail::whole("grade", tier);
        return *this;
    }
    Candidate& pick(bool won = true) {
        picked_ = won;
        return *this;
    }

private:
    friend class Choice;
    std::string json() const {
        return "{" + fields_.substr(1) + detail::list("terms", terms_) + detail::list("values", values_) +
               detail::list("line", line_) + (scored_ ? detail::field("total", detail::number(total_)) : "") + "}";
    }
    std::string fields_, terms_, values_, line_;
    double total_ = 0;
    bool scored_ = false, picked_ = false;
};

// The options weighed. It is written when it goes out of scope, which has to be before the turn ends.
class Choice {
public:
    explicit Choice(std::string_view name, std::string_view reason = "") {
        if (on()) fields_ = detail::text("name", name) + detail::text("reason", reason);
    }
    Choice(Choice const&) = delete;
    Choice& operator=(Choice const&) = delete;
    ~Choice() {
        if (!on()) return;
        std::string options;
        int index = 0;
        for (Candidate const& candidate : candidates_) {
            options += "," + candidate.json();
            fields_ += candidate.picked_ ? detail::whole("picked", index) : "";
            ++index;
        }
        if (!tiers_.empty()) {
            fields_ += detail::field("scale", "{\"name\":\"tier\"" + detail::list("grades", tiers_) + "}");
        }
        detail::write("choice", fields_ + detail::list("candidates", options));
    }

    Candidate& add(Action move) {
        if (!on()) return unused_;
        candidates_.emplace_back().fields_ = detail::field("action", move.json());
        return candidates_.back();
    }
    Candidate& add(Action move, Tile landing) {
        Candidate& candidate = add(move);
        if (on()) candidate.fields_ += detail::field("landing", landing.json());
        return candidate;
    }
    // Declares the next tier, best first. A choice with tiers grades a queen's landings.
    Choice& tier(std::string_view name, std::string_view meaning, bool safe) {
        if (on()) {
            tiers_ += ",{\"name\":" + detail::quote(name) + detail::text("meaning", meaning) +
                      detail::flag("safe", safe) + "}";
        }
        return *this;
    }

private:
    std::string fields_, tiers_;
    std::list<Candidate> candidates_;
    Candidate unused_;
};

// "tiles", a "path" or an "arrow" on the board. The name "target" shows in the team's plans.
template <class Tiles = std::initializer_list<Tile>>
void mark(std::string_view name, Tiles const& tiles, std::string_view label = "", std::string_view shape = "tiles") {
    if (!on()) return;
    std::string places;
    for (auto const& tile : tiles) places += "," + Tile(tile).json();
    detail::write("mark", detail::text("name", name) + detail::text("label", label) + detail::text("shape", shape) +
                              detail::list("tiles", places));
}

// A heat map of the whole board, from at(x, y). NAN leaves a tile blank.
template <class At>
void layer(std::string_view name, int width, int height, At at, std::string_view legend = "") {
    if (!on()) return;
    std::string values;
    for (int tile = 0; tile < width * height; ++tile) {
        double const n = at(tile % width, tile / width);
        values += std::isnan(n) ? ",null" : "," + detail::number(n);
    }
    detail::write("layer", detail::text("name", name) + detail::text("legend", legend) + detail::list("values", values));
}

inline void sent(Letter slot, std::uint64_t sonar, std::string_view meaning) {
    if (!on()) return;
    detail::write("sent",
                  detail::field("slot", slot.json()) + detail::sonar("value", sonar) + detail::text("meaning", meaning));
}

inline void accepted(std::uint64_t sonar, std::string_view meaning) {
    if (on()) detail::write("accepted", detail::sonar("value", sonar) + detail::text("meaning", meaning));
}

inline void rejected(std::uint64_t sonar, std::string_view reason) {
    if (on()) detail::write("rejected", detail::sonar("value", sonar) + detail::text("reason", reason));
}

namespace detail {

inline void believe(char const* type, Tile tile, std::string const& fields, Source source) {
    write(type, field("tile", tile.json()) + fields + source.json());
}

}  // namespace detail

inline void pearl(Tile tile, double probability, Source source) {
    if (on()) detail::believe("pearl", tile, detail::field("probability", detail::number(probability)), source);
}

inline void bed(Tile tile, bool isBed, Source source) {
    if (on()) detail::believe("bed", tile, detail::flag("isBed", isBed), source);
}

inline void countdown(Tile tile, int rounds, Source source) {
    if (on()) detail::believe("countdown", tile, detail::whole("rounds", rounds), source);
}

// The kind is "open" or "kelp".
inline void edge(Tile tile, Letter side, std::string_view kind, Source source) {
    if (on()) detail::believe("edge", tile, detail::field("side", side.json()) + detail::text("edge", kind), source);
}

inline void edge(Tile tile, Letter side, int portal, Source source) {
    if (on()) detail::believe("edge", tile, detail::field("side", side.json()) + detail::whole("edge", portal), source);
}

inline void portal(Tile tile, Letter side, Tile landing, Source source) {
    if (!on()) return;
    detail::believe("portal", tile, detail::field("side", side.json()) + detail::field("landing", landing.json()), source);
}

inline void head(int dragon, Letter team, Tile tile, Source source) {
    if (on()) detail::believe("head", tile, detail::whole("dragon", dragon) + detail::field("team", team.json()), source);
}

inline void length(int dragon, int segments, Source source, bool atLeast = false) {
    if (!on()) return;
    detail::write("length", detail::whole("dragon", dragon) + detail::whole("length", segments) +
                                detail::flag("atLeast", atLeast) + source.json());
}

inline void dead(int dragon, Source source) {
    if (on()) detail::write("dead", detail::whole("dragon", dragon) + source.json());
}

}  // namespace trace
