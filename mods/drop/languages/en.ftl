### The English that the Lua shows. A translation in this folder has the same ids.

chain = A chain of { $count }!
drop = Drop the next tile by its twins
column = Column { $number }
next = Next
then = Then
