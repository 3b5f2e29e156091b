package site

import (
	"bytes"
	"image/png"

	"milligan/sprites"
)

// Icon returns the game's icon as a PNG file. A full bleed is for systems that cut their own shape.
func Icon(size int, fullBleed bool) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, sprites.AppIcon(size, fullBleed)); err != nil {
		panic(err) // Only a size below one fails.
	}
	return data.Bytes()
}

// icons draws those that index.html and the manifest name.
func icons() Files {
	return Files{
		"icon-64.png":       Icon(64, false),
		"icon-180.png":      Icon(180, true),
		"icon-192.png":      Icon(192, false),
		"icon-512.png":      Icon(512, false),
		"icon-maskable.png": Icon(512, true),
	}
}
