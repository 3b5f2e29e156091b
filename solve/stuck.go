package solve

import (
	"context"

	"milligan/rules"
	"milligan/solve/internal/board"
	"milligan/solve/internal/search"
)

// Stuck reports whether the stock is empty and no sequence of moves gets one
// more card home. It is true only when that is proved: a search that is
// cancelled or over its limits says false, as does a game that is won.
func Stuck(ctx context.Context, p rules.Position, o Options) bool {
	if len(p.Stock) > 0 || p.Won() || p.Validate() != nil {
		return false
	}
	var b board.Board
	b.Set(p)
	return search.Stuck(&b, o.meter(ctx), o.memory())
}
