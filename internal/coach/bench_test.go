package coach

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"milligan/internal/coach/advice"
	"milligan/internal/coach/endings"
	"milligan/internal/measure/casual"
	"milligan/rules"
	"milligan/solve"
)

// A stopwatch keeps the time of each thing that it is asked to time.
type stopwatch []time.Duration

func (s *stopwatch) timing(ask func(rules.Game) (advice.Hint, error)) func(rules.Game) (advice.Hint, error) {
	return func(game rules.Game) (advice.Hint, error) {
		defer func(start time.Time) { *s = append(*s, time.Since(start)) }(time.Now())
		return ask(game)
	}
}

func (s stopwatch) report(b *testing.B, name string) {
	slices.Sort(s)
	for unit, i := range map[string]int{"median": len(s) / 2, "p90": len(s) * 9 / 10, "worst": len(s) - 1} {
		b.ReportMetric(s[i].Seconds()*1000, name+"-"+unit+"-ms")
	}
}

// BenchmarkFollowingHints plays 200 Winnable deals, with nothing remembered
// from one hint to the next. It fails if a reason is not true, or a game is lost
// by hints that see the stock.
func BenchmarkFollowingHints(b *testing.B) {
	for name, fair := range map[string]bool{"peeking": false, "fair": true} {
		b.Run(name, func(b *testing.B) {
			var watch stopwatch
			var t tally
			for b.Loop() {
				for _, start := range winnableDeals(200) {
					game, hints := followHints(b, start, watch.timing(afresh(b, fair, Options{})))
					checkReasons(b, hints)
					t.add(game, hints)
					if !fair && !reached(game).Won() {
						b.Errorf("not won: %s", game.Link())
					}
				}
			}
			watch.report(b, "hint")
			b.ReportMetric(percent(t.won, t.games), "%won")
			b.ReportMetric(float64(t.hints)/float64(t.games), "hints/game")
			b.ReportMetric(percent(t.telling, t.hints), "%telling")
			b.ReportMetric(percent(t.odd, t.hints), "%odd")
			b.ReportMetric(percent(t.strayed, t.hints), "%plans-not-kept")
			b.ReportMetric(percent(t.dealsLeavingObvious, t.deals), "%deals-leaving-obvious")
			b.ReportMetric(float64(t.leavingSafe), "hints-leaving-safe")
		})
	}
}

// BenchmarkHintInCasualGames asks at every tenth move of games that followed no hints.
func BenchmarkHintInCasualGames(b *testing.B) {
	var watch stopwatch
	for b.Loop() {
		ask := watch.timing(afresh(b, false, Options{}))
		for deal := range uint64(20) {
			game := casual.Play(deal + 1)
			for i := 0; i < len(game.Moves); i += 10 {
				ask(rules.Game{Start: game.Start, Moves: game.Moves[:i]})
			}
		}
	}
	watch.report(b, "hint")
}

// BenchmarkReview times the chances, which are a review's first picture, and the whole of it.
func BenchmarkReview(b *testing.B) {
	var first, whole stopwatch
	for b.Loop() {
		for deal := range uint64(40) {
			game, start := casual.Play(deal+1), time.Now()
			new(Coach).Review(b.Context(), game, Options{}, func(advice.Review) {
				if len(first) == len(whole) {
					first = append(first, time.Since(start))
				}
			})
			whole = append(whole, time.Since(start))
		}
	}
	first.report(b, "first")
	whole.report(b, "whole")
}

// BenchmarkCauses explains the losing move of 500 casual games that were lost in the
// ending. The targets are a cause for 85%, and medians of 8 moves at most for the
// dead end and the payoff. A cause is tied if it names what the move itself did.
func BenchmarkCauses(b *testing.B) {
	const games = 500
	for b.Loop() {
		var c Coach
		var watch stopwatch
		var deadEnds, payoffs []int
		counts := map[string]int{}
		for deal := uint64(1001); len(payoffs) < games; deal++ {
			game := casual.Play(deal)
			a := c.Solver.Analyse(b.Context(), game, solve.Analysis{}, solve.Options{Positions: 100_000}, nil)
			index, proved := a.TurningPoint()
			if !proved || len(reached(game.UpTo(index)).Stock) > 0 {
				continue
			}
			p, move, start := reached(game.UpTo(index)), game.Moves[index], time.Now()
			loss, better := c.newJob(b.Context(), Options{}).refute(oneMove(p, move), a.Line)
			watch = append(watch, time.Since(start))
			checkTold(b, p, move, loss, better)
			if !after(p, better.Moves...).Won() {
				b.Errorf("deal %d: the better line does not win: %+v", deal, better)
			}
			deadEnds, payoffs = append(deadEnds, len(loss.DeadEnd)), append(payoffs, better.Payoff)
			counts[cmp.Or(string(loss.Cause), "no-cause")]++
			if loss.Known() && (!isFate(loss.Reasons[0]) || move.To == rules.Reserve && loss.Cause == advice.LockedReserve) {
				counts["tied"]++
			}
		}
		for name, count := range counts {
			b.ReportMetric(percent(count, games), "%"+name)
		}
		for name, lengths := range map[string][]int{"dead-end": deadEnds, "payoff": payoffs} {
			slices.Sort(lengths)
			b.ReportMetric(float64(lengths[games/2]), name+"-median-moves")
			b.ReportMetric(float64(lengths[games*9/10]), name+"-p90-moves")
		}
		watch.report(b, "cause")
	}
}

// BenchmarkJudge plays whole endings as a casual player would, who takes back each
// move that is not judged to win, and then follows the solver to the next card home.
func BenchmarkJudge(b *testing.B) {
	var watch stopwatch
	outcomes := map[advice.Outcome]int{}
	for b.Loop() {
		for number := range 20 {
			var c Coach
			game := rules.Game{Start: endings.Make(number + 1).Start}
			play := func(move rules.Move) {
				defer func(start time.Time) { watch = append(watch, time.Since(start)) }(time.Now())
				moves := append(game.Moves, move)
				judgement, _ := c.Judge(b.Context(), advice.Puzzle{Start: game.Start}, moves, Options{})
				if outcomes[judgement.Outcome]++; judgement.Outcome != advice.Loses {
					game.Moves = moves
				}
			}
			for p := game.Start; !p.InOrder() && !p.Won(); p = reached(game) {
				kept := len(game.Moves)
				if line := casual.PlayFrom(p, 1).Moves; len(line) > 0 {
					play(line[0])
				}
				if len(game.Moves) > kept {
					continue
				}
				win := solve.Solve(b.Context(), p, solve.Options{}).Moves
				if len(win) == 0 {
					break
				}
				for _, move := range win[:1+slices.IndexFunc(win, endsPlan)] {
					play(move)
				}
			}
		}
	}
	watch.report(b, "move")
	b.ReportMetric(percent(outcomes[advice.Loses], len(watch)), "%loses")
	b.ReportMetric(percent(outcomes[advice.NotSure], len(watch)), "%not-sure")
}

// BenchmarkReviewsWithNoCost counts, of 500 lost casual games, the reviews that can show no move's cost.
func BenchmarkReviewsWithNoCost(b *testing.B) {
	const games = 500
	for b.Loop() {
		var c Coach
		lost, noCost := 0, 0
		for deal := uint64(1001); lost < games; deal++ {
			game := casual.Play(deal)
			if c.Solver.Solve(b.Context(), reached(game), solve.Options{}).Verdict != solve.Lost {
				continue
			}
			lost++
			if r, _ := c.Review(b.Context(), game, Options{}, nil); !slices.ContainsFunc(r.Moments, advice.Moment.ShowsCost) {
				noCost++
			}
		}
		b.ReportMetric(percent(noCost, games), "%no-cost-shown")
	}
}
