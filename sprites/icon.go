package sprites

import (
	"image"

	"milligan/sprites/internal/raster"
)

// Icon is a one-colour picture for a button or a label.
type Icon uint8

// The icons.
const (
	IconUndo Icon = iota
	IconRedo
	IconHint
	IconMenu
	IconClose
	IconBack
	IconNext
	IconNew
	IconRestart
	IconNumber
	IconCalendar
	IconChart
	IconPlayer
	IconSettings
	IconHelp
	IconKeyboard
	IconShare
	IconCheck
	IconCross
	IconQuestion
	IconClock
	IconPlay
	IconRewind
	IconShelf
	IconStar
	IconFlame
	IconWarning
	IconEdit
	IconTrash
	IconExport
	IconImport
	IconLogOut
	IconArrow
	IconClub
	IconDiamond
	IconHeart
	IconSpade
	IconPause
	IconStepForward
	IconStepBack
	IconFirst
	IconLast
	IconPuzzle
	IconLesson
	IconReview
	IconGames
	IconInstall
	IconLanguage
	IconLink
	IconFlag
)

var iconNames = [...]string{
	IconUndo: "undo", IconRedo: "redo", IconHint: "hint", IconMenu: "menu", IconClose: "close",
	IconBack: "back", IconNext: "next", IconNew: "new", IconRestart: "restart", IconNumber: "number",
	IconCalendar: "calendar", IconChart: "chart", IconPlayer: "player", IconSettings: "settings",
	IconHelp: "help", IconKeyboard: "keyboard", IconShare: "share", IconCheck: "check", IconCross: "cross",
	IconQuestion: "question", IconClock: "clock", IconPlay: "play", IconRewind: "rewind", IconShelf: "shelf",
	IconStar: "star", IconFlame: "flame", IconWarning: "warning", IconEdit: "edit", IconTrash: "trash",
	IconExport: "export", IconImport: "import", IconLogOut: "log-out", IconArrow: "arrow",
	IconClub: "club", IconDiamond: "diamond", IconHeart: "heart", IconSpade: "spade",
	IconPause: "pause", IconStepForward: "step-forward", IconStepBack: "step-back", IconFirst: "first", IconLast: "last",
	IconPuzzle: "puzzle", IconLesson: "lesson", IconReview: "review", IconGames: "games", IconInstall: "install",
	IconLanguage: "language", IconLink: "link", IconFlag: "flag",
}

// Draw renders the icon as a square mask, sizePx a side.
func (i Icon) Draw(sizePx int) *image.Alpha {
	const grid = 24
	size := float64(sizePx)
	return mask("icon-"+iconNames[i], sizePx, sizePx, raster.At(size/2, size/2, size/grid))
}
