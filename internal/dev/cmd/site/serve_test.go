package main

import (
	"net"
	"testing"
)

func TestStaysOnLoopbackEvenWhenItsUsualPortIsTaken(t *testing.T) {
	for range 2 {
		listener, err := listen("")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
		addr := listener.Addr().(*net.TCPAddr)
		if got := urls(addr); !addr.IP.IsLoopback() || len(got) != 1 || got[0] != "http://"+addr.String()+"/" {
			t.Errorf("listening on %v, announced as %v", addr, got)
		}
	}
}
