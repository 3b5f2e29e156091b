package page

import (
	"syscall/js"

	"milligan/scene/internal/host/input"
	"milligan/scene/internal/host/platform"
)

// safety is what the browser has said about keeping the save and the game.
type safety struct {
	known   platform.Safety
	asked   bool
	storage platform.Storage
}

func (p *Page) watchSafety() {
	p.safety.storage = platform.NotAsked
	if p.framed() && p.onApple() {
		p.safety.storage = platform.Temporary
	}
	p.safety.known = p.readSafety()
	on(p.window, "milliganstatus", func(js.Value) { p.updateSafety() })
	on(p.window, "appinstalled", func(js.Value) { p.askToPersist() }) // Chromium now says yes
	if storage := p.navigator.Get("storage"); storage.Truthy() && storage.Get("persisted").Truthy() {
		settled(storage.Call("persisted"), func(kept js.Value, _ error) {
			if kept.Truthy() {
				p.noteStorage(true)
			}
		})
	}
}

// Safety returns how safe the save is.
func (p *Page) Safety() platform.Safety { return p.safety.known }

// KeepStorage asks the browser, once in a visit, never to erase the save.
func (p *Page) KeepStorage() {
	if !p.safety.asked {
		p.safety.asked = true
		p.askToPersist()
	}
}

// Install shows the browser's offer to install the game.
func (p *Page) Install() {
	if p.loader.Truthy() {
		p.loader.Call("install")
	}
}

func (p *Page) askToPersist() {
	storage := p.navigator.Get("storage")
	if !storage.Truthy() || !storage.Get("persist").Truthy() {
		p.noteStorage(false)
		return
	}
	settled(storage.Call("persist"), func(kept js.Value, _ error) { p.noteStorage(kept.Truthy()) })
}

func (p *Page) noteStorage(kept bool) {
	switch {
	case p.safety.storage == platform.Temporary: // whatever it answers
	case kept:
		p.safety.storage = platform.Kept
	case p.onApple() && !p.installed():
		p.safety.storage = platform.Expiring
	default:
		p.safety.storage = platform.Erasable
	}
	p.updateSafety()
}

func (p *Page) updateSafety() {
	if now := p.readSafety(); now != p.safety.known {
		p.safety.known = now
		p.post(input.SafetyChanged{})
	}
}

func (p *Page) readSafety() platform.Safety {
	s := platform.Safety{Storage: p.safety.storage, Install: platform.NotInstallable, Offline: platform.OfflineImpossible, Framed: p.framed()}
	if !p.loader.Truthy() {
		return s
	}
	status := p.loader.Get("status")
	switch status.Get("offline").String() {
	case "ready":
		s.Offline = platform.OfflineReady
	case "pending":
		s.Offline = platform.OfflinePending
	}
	switch {
	case s.Framed: // the browser would install the page around it
	case p.installed() && p.onApple():
		s.Install = platform.InstalledApart
	case p.installed():
		s.Install = platform.Installed
	case status.Get("installOffer").Truthy():
		s.Install = platform.InstallOffered
	case p.onApple() && p.navigator.Get("maxTouchPoints").Truthy(): // an iPad calls itself a Mac
		s.Install = platform.AddToHome
	case p.onApple():
		s.Install = platform.AddToDock
	}
	return s
}

func (p *Page) installed() bool {
	return p.navigator.Get("standalone").Truthy() || p.matches("(display-mode: standalone)")
}

// onApple reports whether this is Safari or, on an iPhone or iPad, any browser:
// only they have navigator.standalone.
func (p *Page) onApple() bool { return p.navigator.Get("standalone").Type() == js.TypeBoolean }

// framed reports whether the game is inside a page from another origin, whose
// elements it may not see.
func (p *Page) framed() bool {
	return !p.window.Get("top").Equal(p.window) && !p.window.Get("frameElement").Truthy()
}
