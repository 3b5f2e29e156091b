package library

import "milligan/internal/record/training"

// A diary is a player's training.
type diary struct {
	folder      folder
	log         training.Log
	allTraining backlog
}

func newDiary(f folder) *diary {
	d := &diary{folder: f}
	d.allTraining = backlog{folder: f, prefix: trainingFolder, prepare: func(c Contents) func() {
		latest := c.Training.Latest()
		return func() {
			d.log = c.Training.With(d.log)
			f.library.see(latest)
		}
	}}
	return d
}

// Training returns what the player has done to get better. It is not to be changed.
func (d *diary) Training() training.Log {
	d.allTraining.need()
	return d.log
}

// Open returns what the player last had open beside the game. It never waits.
func (d *diary) Open() training.Open { return d.log.Open }

// AddTraining merges more into the player's training.
func (d *diary) AddTraining(more training.Log) {
	d.takeTraining(more)
	d.folder.write(Contents{Training: training.Join(more)})
}

func (d *diary) takeTraining(more training.Log) {
	d.log = d.log.With(more)
	d.folder.library.see(more.Latest())
}
