package console

import (
	"log"
	"os"

	"golang.org/x/sys/windows"
)

const parentProcess = uintptr(^uint32(0)) // ATTACH_PARENT_PROCESS

func attach() {
	// Ask first: once attached, a stale handle could name the console by chance.
	var unconnected []stream
	for _, s := range []stream{{&os.Stdin, "CONIN$"}, {&os.Stdout, "CONOUT$"}, {&os.Stderr, "CONOUT$"}} {
		if !s.redirected() {
			unconnected = append(unconnected, s)
		}
	}
	attachConsole := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attachConsole.Call(parentProcess); attached == 0 {
		return
	}
	for _, s := range unconnected {
		if device, err := os.OpenFile(s.device, os.O_RDWR, 0); err == nil {
			*s.file = device
		}
	}
	log.SetOutput(os.Stderr)
}

// stream is a standard stream, and the console's device for it.
type stream struct {
	file   **os.File
	device string
}

func (s stream) redirected() bool {
	kind, err := windows.GetFileType(windows.Handle((*s.file).Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}
