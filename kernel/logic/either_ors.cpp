// Chains whose statements are about several cells: grouped chains, and chains of almost locked
// sets.
//
// A claim is that a digit is in one of some cells. A house with two parts for a digit, and a set
// with one digit to spare, each make a few claims of which at most one is false.

#include <cstdint>
#include <span>

#include "logic/almost_locked.hpp"

namespace gridwright::logic {
namespace {

// Each row is a set of candidates.
class CandidateRows {
 public:
  using Word = std::uint64_t;

  explicit CandidateRows(int candidates) : width_((candidates + 63) / 64) {}

  int width() const { return width_; }
  void reset(int rows) { words_.assign(static_cast<std::size_t>(rows) * width_, 0); }
  Word* operator[](int row) { return &words_[static_cast<std::size_t>(row) * width_]; }
  void add(int row, int candidate) { (*this)[row][candidate / 64] |= Word{1} << candidate % 64; }
  bool has(int row, int candidate) { return (*this)[row][candidate / 64] >> candidate % 64 & 1; }

  template <class Visit>
  void visit(int row, Visit visit) {
    for (int i = 0; i < width_; ++i) {
      for (Word word = (*this)[row][i]; word; word &= word - 1) {
        visit(i * 64 + std::countr_zero(word));
      }
    }
  }

 private:
  int width_;
  std::vector<Word> words_;
};

class ClaimGraph {
 public:
  explicit ClaimGraph(Context& context)
      : context_(context),
        model_(context.model),
        position_(context.position),
        candidates_(open_candidates()),
        last_claim_at_(candidates_.size(), -1),
        rules_out_(length(candidates_)),
        false_for_(rules_out_),
        true_for_(rules_out_) {}

  bool is_too_large() const { return length(candidates_) > kMostCandidates; }

  void add_sets(int largest) {
    for (int size = 1; size <= largest; ++size) {
      for_each_almost_locked(context_, size, [&](int house, Mask positions, Mask digits) {
        Source& set = sources_.emplace_back(Source{house, positions, digits});
        for (int digit : each(digits)) {
          set.add(claim(house, positions & position_.where(house, digit), digit));
        }
      });
    }
  }

  void add_houses() {
    for (int house : model_.houses) {
      for (int digit : each(position_.missing(house))) {
        const Mask where = position_.where(house, digit);
        const auto& overlaps = model_.groups[house].overlaps;
        const auto split = [&](Mask part) {
          const Mask rest = where & ~part;
          const auto holds_rest = [&](const auto& overlap) { return !(rest & ~overlap.second); };
          if (!part || !rest || (several(rest) && std::ranges::none_of(overlaps, holds_rest)))
            return;
          Source& source = sources_.emplace_back(Source{house, 0, bit(digit)});
          for (Mask side : {part, rest}) source.add(claim(house, side, digit));
        };
        if (exactly_two(where)) {
          split(bit(lowest(where)));
        } else {
          for (const auto& overlap : overlaps) split(where & overlap.second);
        }
      }
    }
  }

  // Two claims clash if they are of one digit and see each other or, `within_cells`, of one cell.
  void find_clashes(bool within_cells) {
    rules_out_.reset(length(claims_));
    first_clash_.assign(1, 0);
    for (int c = 0; c < length(claims_) && !context_.stop.stopped(); ++c) {
      const Places& own = claims_[c];
      const Cells seeing = model_.seeing(own.house, own.positions) & position_.holders(own.digit);
      seeing.visit([&](int cell) { rules_out_.add(c, candidate(cell, own.digit)); });
      if (within_cells && single(own.positions)) {
        const int cell = model_.groups[own.house].cells[lowest(own.positions)];
        for (int digit : each(position_[cell] & ~bit(own.digit))) {
          rules_out_.add(c, candidate(cell, digit));
        }
      }
      rules_out_.visit(c, [&](int ruled_out) {
        for (int k = last_claim_at_[ruled_out]; k >= 0; k = claims_[k].previous) {
          const Places& other = claims_[k];
          if (single(other.positions) ||
              (other.digit == own.digit &&
               seeing.has_all(model_.groups[other.house].cells, other.positions))) {
            clashes_.push_back(k);
          }
        }
      });
      first_clash_.push_back(length(clashes_));
    }
  }

  // Supposes every candidate at once, a bit for each, and offers those that rule themselves out.
  // `rate(links)` gives the technique and surcharge of a chain.
  template <class Rate>
  void search(int shortest, int longest, Rate rate) {
    CandidateRows victims(length(candidates_));
    victims.reset(2);
    enum { kNew, kOffered };
    false_for_ = rules_out_;
    for (int links = 1; links <= longest && !context_.stop.stopped(); ++links) {
      const auto [technique, surcharge] = rate(std::max(links, shortest));
      if (base(technique) + surcharge > context_.out.ceiling()) return;
      if (links > 1) follow_clashes();
      follow_sources();
      if (links < shortest || !context_.out.wants(technique, surcharge)) continue;
      for (int i = 0; i < victims.width(); ++i) {
        CandidateRows::Word found = 0;
        for (int c = 0; c < length(claims_); ++c) found |= true_for_[c][i] & rules_out_[c][i];
        victims[kNew][i] = found & ~victims[kOffered][i];
        victims[kOffered][i] |= found;
      }
      victims.visit(kNew, [&, technique = technique, surcharge = surcharge](int victim) {
        if (context_.stop.stopped()) return;
        context_.out.begin(technique, surcharge);
        offer(victim, links);
      });
    }
  }

 private:
  static constexpr int kMostCandidates = 3000;

  struct Places {
    int house;
    Mask positions;
    int digit;
    int previous;  // Another claim with the same first candidate, or -1.
  };

  // At most one of its claims is false.
  struct Source {
    int house;
    Mask set;  // The positions of an almost locked set, or none for a house's digit.
    Mask digits;
    int size = 0;
    int all_claims[kLargestAlmostLocked + 1] = {};

    void add(int claim) { all_claims[size++] = claim; }
    std::span<const int> claims() const { return {all_claims, all_claims + size}; }
  };

  // The last link of a chain that makes some claim true.
  struct Arrival {
    int cells = 1 << 20;  // How many the whole chain names.
    int source = -1, near = -1, before = -1;
  };

  std::vector<Marks> open_candidates() {
    std::vector<Marks> all;
    for (int cell = 0; cell < model_.places; ++cell) {
      first_candidate_.push_back(length(all));
      for (int digit : each(position_.open(cell))) all.push_back({cell, bit(digit)});
    }
    return all;
  }

  int candidate(int cell, int digit) const {
    return first_candidate_[cell] + count(position_[cell] & (bit(digit) - 1));
  }

  int claim(int house, Mask positions, int digit) {
    const int first = model_.groups[house].cells[lowest(positions)];
    int& last = last_claim_at_[candidate(first, digit)];
    for (int c = last; c >= 0; c = claims_[c].previous) {
      const Places& known = claims_[c];
      if (single(positions) ? single(known.positions)
                            : known.house == house && known.positions == positions) {
        return c;
      }
    }
    claims_.push_back({house, positions, digit, last});
    return last = length(claims_) - 1;
  }

  std::span<const int> clashes_of(int c) const {
    return std::span(clashes_).subspan(first_clash_[c], first_clash_[c + 1] - first_clash_[c]);
  }

  void follow_sources() {
    true_for_.reset(length(claims_));
    for (const Source& source : sources_) {
      for (int i = 0; i < true_for_.width(); ++i) {
        CandidateRows::Word once = 0, twice = 0;
        for (int c : source.claims()) {
          twice |= once & false_for_[c][i];
          once |= false_for_[c][i];
        }
        for (int c : source.claims()) true_for_[c][i] |= twice | (once & ~false_for_[c][i]);
      }
    }
  }

  void follow_clashes() {
    for (int c = 0; c < length(claims_); ++c) {
      for (int i = 0; i < false_for_.width(); ++i) {
        CandidateRows::Word any = 0;
        for (int other : clashes_of(c)) any |= true_for_[other][i];
        false_for_[c][i] = any;
      }
    }
  }

  // For each number of links and each claim, the chain from the victim that names fewest cells.
  std::vector<std::vector<Arrival>> arrivals_from(int victim, int links) {
    std::vector<std::vector<Arrival>> arrivals(links, std::vector<Arrival>(claims_.size()));
    std::vector<Arrival> denied(claims_.size());
    for (int link = 0; link < links; ++link) {
      for (int c = 0; c < length(claims_); ++c) {
        denied[c] = {};
        if (link == 0) {
          if (rules_out_.has(c, victim)) denied[c].cells = 0;
          continue;
        }
        for (int other : clashes_of(c)) {
          const int cells = arrivals[link - 1][other].cells;
          if (cells < denied[c].cells) denied[c] = {.cells = cells, .before = other};
        }
      }
      for (int s = 0; s < length(sources_); ++s) {
        const Source& source = sources_[s];
        const int own =
            count(source.set ? source.set : position_.where(source.house, lowest(source.digits)));
        for (int near : source.claims()) {
          const int cells = denied[near].cells + own;
          for (int far : source.claims()) {
            Arrival& best = arrivals[link][far];
            if (far != near && cells < best.cells) best = {cells, s, near, denied[near].before};
          }
        }
      }
    }
    return arrivals;
  }

  void offer(int victim, int links) {
    Findings& out = context_.out;
    if (!out.detailed) {
      out.remove(candidates_[victim].cell, candidates_[victim].values);
      return out.commit([] { return EitherOrs{}; });
    }
    const auto arrivals = arrivals_from(victim, links);
    int end = -1;
    for (int c = 0; c < length(claims_); ++c) {
      if (!rules_out_.has(c, victim)) continue;
      if (end < 0 || arrivals.back()[c].cells < arrivals.back()[end].cells) end = c;
    }
    EitherOrs proof{std::vector<EitherOr>(links)};
    int start = -1;
    for (int link = links - 1, far = end; link >= 0; --link) {
      const Arrival& arrival = arrivals[link][far];
      proof.links[link] = either_or(sources_[arrival.source], arrival.near, far);
      start = arrival.near;
      far = arrival.before;
    }
    rules_out_.visit(start, [&](int other) {
      if (rules_out_.has(end, other))
        out.remove(candidates_[other].cell, candidates_[other].values);
    });
    out.commit([&] { return proof; });
  }

  EitherOr either_or(const Source& source, int near, int far) {
    const auto stated = [&](int c) {
      return Claim{claims_[c].digit, model_.cells_at(claims_[c].house, claims_[c].positions)};
    };
    EitherOr link{stated(near), stated(far), source.house,
                  model_.cells_at(source.house, source.set), source.digits};
    if (source.set) {
      context_.out.rely(link.cells);
    } else {
      context_.out.rely(model_.groups[source.house].cells, source.digits);
    }
    return link;
  }

  Context& context_;
  const Model& model_;
  const Position& position_;
  Ints first_candidate_;
  std::vector<Marks> candidates_;
  Ints last_claim_at_, first_clash_, clashes_;
  std::vector<Places> claims_;
  std::vector<Source> sources_;
  // For each claim: the candidates that it rules out, and those that make it false, or true.
  CandidateRows rules_out_, false_for_, true_for_;
};

}  // namespace

// With `sets`, a link may be an almost locked set too, and the chain rates a point higher.
void find_grouped_chains(Context& context, bool sets) {
  const int most_links = sets ? 5 : 8, for_sets = sets ? 10 : 0;
  if (!context.out.wants(Technique::grouped_chain, for_sets)) return;
  ClaimGraph graph(context);
  if (graph.is_too_large()) return;
  graph.add_sets(sets ? 3 : 1);
  graph.add_houses();
  graph.find_clashes(true);
  graph.search(2, most_links, [&](int links) {
    return std::pair(Technique::grouped_chain, for_sets + length_surcharge(2 * links + 2));
  });
}

void find_als_chains(Context& context) {
  constexpr int kLargestSet = 4, kMostSets = 6;
  ClaimGraph graph(context);
  if (graph.is_too_large()) return;
  graph.add_sets(kLargestSet);
  graph.find_clashes(false);
  graph.search(3, kMostSets, [](int sets) {
    return sets == 3 ? std::pair(Technique::als_xy_wing, 0)
                     : std::pair(Technique::als_chain, sets - 4);
  });
}

}  // namespace gridwright::logic
