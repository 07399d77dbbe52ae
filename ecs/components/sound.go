package components

// SoundData is a sound that an entity makes, for as long as it has the
// component. A sound.Speakers plays it.
type SoundData struct {
	Name   string  // among the sounds of the Speakers; "" is silence
	Volume float64 `range:"0,1"` // 0 is silent, and 1 is as recorded
	Loop   bool
	Range  float64 `range:"0,100" unit:"m"` // from the entity, at which it has faded away; 0 is heard alike everywhere
	Time   float64 `tune:"-"`               // seconds into the sound; write it to play from there
}

// Sound needs a [Transform] if it has a Range.
var Sound = declare[SoundData]("Sound")
