package model

import (
	"runtime"
	"testing"
)

func TestTheLastModelThatIsStillKeptIsRemembered(t *testing.T) {
	load := func() *Handle {
		h := (&Model{Name: t.Name()}).Handle()
		h.Remember()
		return h
	}
	first, second := load(), load()
	load()
	runtime.GC()
	if Remembered(t.Name()) != second {
		t.Error("a copy that was dropped hides the one before it")
	}
	runtime.GC()
	if Remembered(t.Name()) != first {
		t.Error("the first copy is kept, but was not found")
	}
	runtime.GC()
	if Remembered(t.Name()) != nil {
		t.Error("a model that nothing keeps was found")
	}
}
