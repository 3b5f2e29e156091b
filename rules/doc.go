// Package rules is Miss Milligan solitaire with nothing around it: cards,
// numbered deals, positions, moves and their text forms.
//
// A [Position] is a value. [Position.Apply] returns the next one and leaves
// the old one as it was, so positions may be kept and shared between
// goroutines freely. Every way to make a move ends in the same legality check,
// whose error is a [Refusal]. Text that cannot be read gives an [InputError].
//
// A deal number gives the same cards in every release and on every platform,
// and text that one release reads is read the same way by every later one.
package rules
