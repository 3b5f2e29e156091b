//go:build !js

package sound

import (
	"bytes"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

// speaker uses Oto directly, because Ebitengine's audio package ends the game
// when there is no device.
type speaker struct {
	context *oto.Context
	clips   [effectCount][]byte
	voices  []*oto.Player // Oto cuts off a player that becomes unreachable
	resting bool
}

func openDevice() (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    1,
		Format:          oto.FormatFloat32LE,
		BufferSize:      50 * time.Millisecond,
		ApplicationName: "Milligan",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	return &speaker{context: context}, nil
}

func (s *speaker) play(effect Effect) {
	if s.context.Err() != nil || s.resting && s.context.Resume() != nil {
		return
	}
	s.resting = false
	if s.clips[effect] == nil {
		s.clips[effect] = effect.synthesise().bytes()
	}
	voice := s.context.NewPlayer(bytes.NewReader(s.clips[effect]))
	voice.Play()
	s.voices = append(slices.DeleteFunc(s.voices, func(v *oto.Player) bool { return !v.IsPlaying() }), voice)
}

func (s *speaker) rest() {
	s.voices = nil
	s.resting = s.context.Suspend() == nil
}
