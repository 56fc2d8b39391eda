#include "solve/word_search.hpp"

#include <algorithm>
#include <bit>
#include <queue>
#include <utility>

#include "base/cpu.hpp"
#include "base/report_progress.hpp"
#include "model/jump_index.hpp"
#include "solve/throw_shifts.hpp"
#include "solve/trail.hpp"

namespace dicepath::solve {
namespace {

using Bits = std::uint64_t;

Bits bit_of(Square square) {
    return Bits{1} << (square & 63);
}

struct Word {
    Bits seen;      ///< Heads that were landed on, and other squares that were stood on.
    Bits arriving;  ///< Who stands here after the throw that is being made.
};

struct Standing {
    std::size_t word;
    Bits squares;
};

/// Pieces on their way over a cut.
struct Crossing {
    std::int64_t arrives;
    Bits standing;
    std::uint32_t word;
    std::uint32_t ahead;
    friend bool operator<(const Crossing& one, const Crossing& other) {
        return one.arrives > other.arrives;
    }
};

/// With `Plain` there are no cuts and no trail, which the compiler can then leave out.
template <typename Shifts, bool Plain>
class WordSearch {
public:
    WordSearch(const Game& game, const detail::JumpBits& jumps, const SearchOptions& options,
               Trail* trail)
        : game_{game},
          jumps_{jumps},
          shifts_{game.rules().die},
          cut_before_{options.throws_cut_before},
          trail_{trail},
          first_near_goal_{std::max<Square>(0, game.goal() - game.rules().die.highest() + 1)},
          words_(jumps.words()),
          arrivals_(jumps.words() + 1),
          standing_(jumps.words()) {}

    std::optional<std::int64_t> run(const Progress& progress) {
        words_[game_.start() >> 6].seen = bit_of(game_.start());
        throw_by_the_rules(game_.start());
        const std::size_t goal_word = game_.goal() >> 6;
        const Bits goal_bit = bit_of(game_.goal());
        std::size_t visits = 0;
        for (std::size_t next_report = report_every; (words_[goal_word].seen & goal_bit) == 0;) {
            if (arrived_ == 0 && (Plain || crossings_.empty())) {
                return std::nullopt;
            }
            throws_ = Plain || arrived_ > 0 ? throws_ + 1 : crossings_.top().arrives;
            visits += arrived_;
            throw_once();
            if (visits >= next_report) [[unlikely]] {
                next_report = visits + report_every;
                report_progress(progress, "searching", share_seen());
            }
        }
        return throws_;
    }

private:
    static constexpr std::size_t report_every = std::size_t{1} << 22;

    void throw_once() {
        const std::size_t count = std::exchange(arrived_, 0);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t word = arrivals_[i];
            standing_[i] = {word, std::exchange(words_[word].arriving, 0)};
        }
        for (std::size_t i = 0; i < count; ++i) {
            throw_from(standing_[i]);
        }
        while (!Plain && !crossings_.empty() && crossings_.top().arrives == throws_) {
            const Crossing crossing = crossings_.top();
            crossings_.pop();
            land({crossing.word, crossing.standing}, crossing.ahead,
                 shifts_(crossing.standing)[crossing.ahead]);
        }
    }

    void throw_from(Standing from) {
        if (from.word >= static_cast<std::size_t>(first_near_goal_ >> 6)) [[unlikely]] {
            from.squares = throw_near_goal(from);
        }
        const auto landings = shifts_(from.squares);
        land(from, 0, landings[0]);
        for (std::uint32_t ahead = 1; ahead < landings.size(); ++ahead) {
            if (landings[ahead] == 0) {
                continue;
            }
            const std::int64_t cut = Plain || cut_before_.empty()
                                         ? 0
                                         : cut_before_[from.word + ahead] - cut_before_[from.word];
            if (cut == 0) {
                land(from, ahead, landings[ahead]);
            } else if ((landings[ahead] & ~words_[from.word + ahead].seen) != 0) {
                crossings_.push(
                    {throws_ + cut, from.squares, static_cast<std::uint32_t>(from.word), ahead});
            }
        }
    }

    void land(Standing from, std::size_t ahead, Bits landings) {
        const std::size_t word = from.word + ahead;
        const Bits fresh = landings & ~words_[word].seen;
        words_[word].seen |= fresh;
        const Bits heads = jumps_.heads(word);
        arrive(word, fresh & ~heads);
        if (!Plain && trail_ != nullptr) {
            trail_->note_landings(from.word, from.squares, ahead, fresh);
        }
        for (Bits taken = fresh & heads; taken != 0; taken &= taken - 1) {
            const Square head = static_cast<Square>(word * 64) + std::countr_zero(taken);
            const Square to = jumps_.end(jumps_.rank(head));
            if (stand_on(to) && !Plain && trail_ != nullptr) {
                trail_->note_jump(head, to);
            }
        }
    }

    /// Returns whether that may be news. A head's `seen` is about landing, so standing on one
    /// always counts; but that takes a jump, and each jump is taken once.
    bool stand_on(Square square) {
        const std::size_t word = square >> 6;
        const Bits plain = bit_of(square) & ~jumps_.heads(word);
        const Bits fresh = bit_of(square) & ~(plain & words_[word].seen);
        words_[word].seen |= plain;
        arrive(word, fresh);
        return fresh != 0;
    }

    void arrive(std::size_t word, Bits squares) {
        const Bits before = words_[word].arriving;
        words_[word].arriving = before | squares;
        // No branch: which way it would go is as random as the board.
        arrivals_[arrived_] = static_cast<std::uint32_t>(word);
        arrived_ += static_cast<std::size_t>(before == 0) & static_cast<std::size_t>(squares != 0);
    }

    /// Returns the squares from which no throw passes the goal, which are left to the shifts.
    [[gnu::noinline]] Bits throw_near_goal(Standing from) {
        for (Bits left = from.squares; left != 0; left &= left - 1) {
            const Square square = static_cast<Square>(from.word * 64) + std::countr_zero(left);
            if (square >= first_near_goal_) {
                from.squares &= ~bit_of(square);
                throw_by_the_rules(square);
            }
        }
        return from.squares;
    }

    [[gnu::noinline]] void throw_by_the_rules(Square from) {
        for (const Die::Throw each : game_.rules().die.throws()) {
            const auto [lands, to] = game_.move(from, each.value);
            Bits& seen = words_[lands >> 6].seen;
            if (to == from || (lands != to && (seen & bit_of(lands)) != 0)) {
                continue;
            }
            seen |= lands != to ? bit_of(lands) : 0;
            if (stand_on(to) && trail_ != nullptr) {
                trail_->note({from, each.value, 1, lands, to});
            }
        }
    }

    [[nodiscard, gnu::noinline]] double share_seen() const {
        const std::size_t stride = words_.size() / 1000 + 1;
        double seen = 0;
        for (std::size_t word = 0; word < words_.size(); word += stride) {
            seen += std::popcount(words_[word].seen);
        }
        return seen * static_cast<double>(stride) / static_cast<double>(64 * words_.size());
    }

    const Game& game_;
    const detail::JumpBits& jumps_;
    Shifts shifts_;
    std::span<const std::int64_t> cut_before_;
    Trail* trail_;
    Square first_near_goal_;
    LargeArray<Word> words_;
    LargeArray<std::uint32_t> arrivals_;  ///< The words in which someone is arriving...
    std::size_t arrived_ = 0;             ///< ...and how many they are.
    LargeArray<Standing> standing_;
    std::priority_queue<Crossing> crossings_;
    std::int64_t throws_ = 1;
};

template <typename Search>
DICEPATH_WITH_BIT_INSTRUCTIONS auto run_with_bit_instructions(Search& search,
                                                              const Progress& progress) {
    return search.run(progress);
}

template <typename Search>
std::optional<std::int64_t> run(const Game& game, const detail::JumpBits& jumps,
                                const SearchOptions& options, Trail* trail,
                                const Progress& progress) {
    Search search{game, jumps, options, trail};
    return !options.portable && has_bit_instructions() ? run_with_bit_instructions(search, progress)
                                                       : search.run(progress);
}

}  // namespace

std::optional<Route> word_search(const Game& game, const SearchOptions& options,
                                 const Progress& progress) {
    if (game.start() == game.goal()) {
        return Route{};
    }
    const detail::JumpIndex& index = detail::landings(game);
    std::optional<detail::JumpBits> own_bits;
    const detail::JumpBits& jumps =
        index.bits() != nullptr ? *index.bits() : own_bits.emplace(game.goal(), index.sorted());
    std::optional<Trail> trail;
    if (options.with_path) {
        trail.emplace(game);
    }
    const Die& die = game.rules().die;
    const bool six = die.highest() == 6 && die.throws().size() == 6;
    const bool plain = !trail && options.throws_cut_before.empty();
    const auto search = !six    ? run<WordSearch<AnyShifts, false>>
                        : plain ? run<WordSearch<SixShifts, true>>
                                : run<WordSearch<SixShifts, false>>;
    const auto throws = search(game, jumps, options, trail ? &*trail : nullptr, progress);
    if (!throws) {
        return std::nullopt;
    }
    return Route{*throws, trail ? std::move(*trail).path() : std::vector<Step>{}};
}

}  // namespace dicepath::solve
