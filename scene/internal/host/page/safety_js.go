package page

import (
	"syscall/js"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// safety is what the browser has said about keeping the save and the game.
type safety struct {
	post    func(input.Event)
	known   platform.Safety
	asked   bool
	storage platform.Storage
}

func (s *safety) watch() {
	s.storage = platform.NotAsked
	if framed() && onApple() {
		s.storage = platform.Temporary
	}
	s.known = s.read()
	on(window, "milliganstatus", func(js.Value) { s.update() })
	on(window, "appinstalled", func(js.Value) { s.askToPersist() }) // Chromium now says yes
	if storage := navigator.Get("storage"); storage.Truthy() && storage.Get("persisted").Truthy() {
		settled(storage.Call("persisted"), func(kept js.Value, _ error) {
			if kept.Truthy() {
				s.noteStorage(true)
			}
		})
	}
}

// Safety returns how safe the save is.
func (s *safety) Safety() platform.Safety { return s.known }

// KeepStorage asks the browser, once in a visit, never to erase the save.
func (s *safety) KeepStorage() {
	if !s.asked {
		s.asked = true
		s.askToPersist()
	}
}

// Install shows the browser's offer to install the game.
func (s *safety) Install() { loader.Call("install") }

func (s *safety) askToPersist() {
	storage := navigator.Get("storage")
	if !storage.Truthy() || !storage.Get("persist").Truthy() {
		s.noteStorage(false)
		return
	}
	settled(storage.Call("persist"), func(kept js.Value, _ error) { s.noteStorage(kept.Truthy()) })
}

func (s *safety) noteStorage(kept bool) {
	switch {
	case s.storage == platform.Temporary: // whatever it answers
	case kept:
		s.storage = platform.Kept
	case onApple() && !installed():
		s.storage = platform.Expiring
	default:
		s.storage = platform.Erasable
	}
	s.update()
}

func (s *safety) update() {
	if now := s.read(); now != s.known {
		s.known = now
		s.post(input.SafetyChanged{})
	}
}

func (s *safety) read() platform.Safety {
	now := platform.Safety{Storage: s.storage, Install: platform.NotInstallable, Offline: platform.OfflineImpossible, Framed: framed()}
	status := loader.Get("status")
	switch status.Get("offline").String() {
	case "ready":
		now.Offline = platform.OfflineReady
	case "pending":
		now.Offline = platform.OfflinePending
	}
	switch {
	case now.Framed: // the browser would install the page around it
	case installed() && onApple():
		now.Install = platform.InstalledApart
	case installed():
		now.Install = platform.Installed
	case status.Get("installOffer").Truthy():
		now.Install = platform.InstallOffered
	case onIPhoneOrIPad():
		now.Install = platform.AddToHome
	case hasAppleApps():
		now.Install = platform.AddToDock
	}
	return now
}
