package main

import (
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"
)

// usualAddress has a fixed port because a browser keeps saves by address.
const usualAddress = "127.0.0.1:8080"

// serve prints the site's addresses, and serves it until it fails.
func serve(dir, addr string) error {
	listener, err := listen(addr)
	if err != nil {
		return err
	}
	for _, url := range urls(listener.Addr().(*net.TCPAddr)) {
		fmt.Println("Milligan is at", url)
	}
	files := http.FileServer(http.Dir(dir))
	server := http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache")
			files.ServeHTTP(w, r)
		}),
	}
	return server.Serve(listener)
}

// listen opens addr or, without one, the usual address or any loopback port.
func listen(addr string) (net.Listener, error) {
	if addr != "" {
		return net.Listen("tcp", addr)
	}
	if listener, err := net.Listen("tcp", usualAddress); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}

// urls returns the addresses to type into a browser.
func urls(addr *net.TCPAddr) []string {
	url := func(ip net.IP) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(addr.Port)) + "/"
	}
	if !addr.IP.IsUnspecified() {
		return []string{url(addr.IP)}
	}
	list := []string{url(net.IPv4(127, 0, 0, 1))}
	interfaces, _ := net.InterfaceAddrs() // Without them, loopback still works.
	for _, a := range interfaces {
		if network, ok := a.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			list = append(list, url(network.IP))
		}
	}
	return list
}
