package dialogs

import (
	"milligan/internal/coach/advisor"
	"milligan/internal/record/training"
	"milligan/internal/words"
	"milligan/scene/internal/ui"
)

// answer returns what has come from the solver. Until it has, it makes the dialog say that it is on its way, or why not.
func answer[T any](e *Env, d *ui.Dialog, state advisor.State[T], retry func()) (T, bool) {
	switch {
	case state.Err != nil:
		d.Problem = e.Language.Reason(state.Err)
		d.Body = solverProblem(e, d.Problem, retry)
	case !state.Answered:
		d.Body, d.Waiting = ui.Caption(e.Say(words.OneMoment)), true
	}
	return state.Answer, state.Answered
}

func solverProblem(e *Env, problem string, retry func()) ui.Widget {
	return ui.Column(ui.Gap, ui.Problem(problem), ui.Action{ID: "retry", Label: e.Say(words.TryAgain), Do: retry}.Button())
}

// await opens a dialog that only waits for the solver, and gives way when it has answered.
func await[T any](e *Env, waiting ui.Dialog, state func() advisor.State[T], retry func(), then func(T)) {
	e.Open(func(e *Env) ui.Dialog {
		d := waiting
		if value, ok := answer(e, &d, state(), retry); ok {
			d.Body, d.Waiting = ui.Space(0), true
			d.Then = func() {
				e.Stack.Pop()
				then(value)
			}
		}
		return d
	})
}

// fetch puts a question to the solver, and awaits its answer.
func fetch[T any](e *Env, waiting ui.Dialog, ask func() *advisor.Job[T], then func(T)) {
	job := ask()
	await(e, waiting, func() advisor.State[T] { return job.State() }, func() { job = ask() }, then)
}

// withPlan calls then as soon as there is a plan.
func (c Course) withPlan(then func(training.Plan)) {
	if plan := c.Training.Plan(); plan.Answered {
		then(plan.Answer)
		return
	}
	await(c.Env, ui.Dialog{Name: "puzzle-link", Title: c.Say(words.PracticeGame), Focus: "close"}, c.Training.Plan, c.Training.Study, then)
}

// planned returns a dialog with the body that the plan gives it, once there is a plan.
func planned(e *Env, d ui.Dialog, body func(training.Plan) ui.Widget) ui.Dialog {
	if plan, ok := answer(e, &d, e.Training.Plan(), e.Training.Study); ok {
		d.Body = body(plan)
	} else {
		d.Focus = "" // so that the keyboard is not left on Close when the body comes
	}
	return d
}
