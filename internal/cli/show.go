package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"milligan/internal/cli/report"
	"milligan/rules"
	"milligan/solve"
)

func defineShow(flags *pflag.FlagSet) action {
	asJSON := flags.Bool("json", false, "print JSON")
	return onGame(func(env *environment, _ rules.Game, position rules.Position) error {
		r := report.Of(position, solve.Stuck(context.Background(), position, solve.Options{}))
		if *asJSON {
			return json.NewEncoder(env.stdout).Encode(r)
		}
		legal := strings.Join(append([]string{"# legal:"}, r.Legal...), " ")
		fmt.Fprintf(env.stdout, "%v# status: %s\n%s\n", position, r.Status, legal)
		return nil
	})
}
