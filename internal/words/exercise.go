package words

// What an exercise is called, and what it asks.
const (
	PuzzleNumber   Message = "Puzzle {number}"
	OwnPuzzleName  Message = "From one of your games"
	FindBetterMove Message = "Find a better move"
	ExercisePlace  Message = "place in a series|{step} of {steps}"
	LivesLeft      Message = "{lives, plural, =0 {No life left} one {# life} other {# lives}}"
	PuzzleGoal     Message = "Free the {card} in {pile}, and end with the reserve empty. The obvious move loses."
	PuzzleTask     Message = "The stock is empty, and the obvious move loses. Find the way through."
	EndingGoal     Message = "This can be won. A losing move costs a life, but you can try a waive and undo it for free."
	OwnPuzzleTask  Message = "You made a losing move here, but it can be won. Find the way through."
	TryTask        Message = "Try any move. Your own game stays as it was."
)

// How it stands.
const (
	PuzzleJudging    Message = "Checking…"
	GoodMove         Message = "Good: that still wins"
	TrialOpen        Message = "This waive is a trial. Empty the reserve again, or undo the waive for free."
	TrialDeadEnd     Message = "in a trial|Out of moves"
	TrialCostNothing Message = "The trial has cost you nothing."
	MoveLoses        Message = "That move loses"
	EarlierMoveLoses Message = "An earlier move loses"
	NoBetterMove     Message = "There is a better move than that"
	ExerciseSolved   Message = "heading|Solved!"
	LessonDone       Message = "Lesson done"
	SolutionHeading  Message = "The solution"
	RestIsPlain      Message = "The rest is plain: finish it if you like."
	DangerPast       Message = "That danger is past."
	FoundBetter      Message = "Well found: that is a better move"
	WonWithHint      Message = "With a hint, it does not count as won or lost."
	TechniqueWas     Message = "The technique: {name}."
	NotTheLessonsWay Message = "For this lesson, do what is marked"
)

// What can be done about it.
const (
	WhatToDo     Message = "button|What to do"
	SeeSolution  Message = "button|Solution"
	GiveUp       Message = "Give up"
	PlayThatMove Message = "button|Play it"
	FinishForMe  Message = "Finish for me"
	SkipSolution Message = "button|Skip"
	PuzzleNext   Message = "Next puzzle"
	LessonNext   Message = "Next lesson"
	LessonPlay   Message = "Play a game"
)
