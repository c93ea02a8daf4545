### The English that the Lua shows. A translation in this folder has the same ids.

time-up = Time! { $points } points
time = Time
target = Target
