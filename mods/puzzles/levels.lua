-- Written by scripts/make-puzzles.py. cells.lua says what the characters of `marks` stand for.
return {
  {
    title = "Come together", par = 2,
    lesson = "Slide the tiles. Equal numbers merge. Leave just a 4, on the cell that asks for it.",
    board = ". . 2 ./# # # 2/# # # .",
    marks = { "....", "###.", "###4" },
  },
  {
    title = "Round the bend", par = 3,
    lesson = "A gap in the board stops a tile, as the edge does.",
    board = ". 2 . #/. . . ./# . 2 .",
    marks = { "...#", "4...", "#..." },
  },
  {
    title = "Twice over", par = 3,
    lesson = "2 and 2 make 4, and that can merge again. Par is the fewest moves that will do.",
    board = ". . . ./2 # . 4/. 2 . .",
    marks = { "8...", ".#..", "...." },
  },
  {
    title = "Staircase", par = 5,
    board = ". . # #/. 2 . #/. . . ./# 4 2 .",
    marks = { "..##", "...#", "...8", "#..." },
  },
  {
    title = "Keep apart", par = 4,
    lesson = "Two marks want two tiles, at the same time. Merge too much, and you will have to undo.",
    board = ". . . ./. # 2 ./. 2 . 2",
    marks = { ".2..", ".#..", "4..." },
  },
  {
    title = "Pinwheel", par = 6,
    board = ". # . ./8 2 . #/# 2 . 4/. . # .",
    marks = { ".#..", "..A#", "#...", "..#." },
  },
  {
    title = "Twins", par = 6,
    board = ". . # 2 ./2 . 2 . ./# . 2 . #",
    marks = { "..#..", "....4", "#4..#" },
  },
  {
    title = "Courtyard", par = 7,
    board = "# . . . ./. . # . 4/8 . 4 . ./. # . 4 #",
    marks = { "#...4", "..#..", "....A", ".#..#" },
  },
  {
    title = "Doorstop", par = 3,
    lesson = "A stone slides, but never merges. Use it to stop a tile short. Stones may end up anywhere.",
    board = ". . 2 ./2 . stone:0 ./. . . .",
    marks = { "....", "....", "..4." },
  },
  {
    title = "Chaperone", par = 4,
    lesson = "A stone between two tiles keeps them from merging.",
    board = ". stone:0 . ./. 4 4 ./# . . .",
    marks = { "....", "...4", "#..4" },
  },
  {
    title = "Centre stage", par = 6,
    board = "# . . 4/4 . . stone:0/. . . ./. . . #",
    marks = { "#...", "....", "...8", "...#" },
  },
  {
    title = "Bookends", par = 7,
    board = ". . . ./8 # . stone:0/. stone:0 . ./# . . .",
    marks = { "....", ".#..", "....", "#..8" },
  },
  {
    title = "Side street", par = 8,
    board = ". . # 2 ./. stone:0 2 . ./. # 4 . .",
    marks = { ".8#..", ".....", ".#..." },
  },
  {
    title = "Hourglass", par = 8,
    board = ". . . 4 stone:0/# . . . #/# # . # #/# . . 2 #/. 4 . . .",
    marks = { ".2...", "#...#", "##.##", "#...#", "8...." },
  },
  {
    title = "One too many", par = 3,
    lesson = "A tile that stops on a pit falls in. No number may be left over, so drop the 2.",
    board = ". 2 ./. . ./# 4 .",
    marks = { "..O", "4..", "#.." },
  },
  {
    title = "Mind the gap", par = 5,
    lesson = "A tile that slides across a pit is safe.",
    board = "# 2 . . ./. . 4 . ./. 2 # . .",
    marks = { "#.O..", ".....", "..#8." },
  },
  {
    title = "Odd one out", par = 6,
    board = "# 4 . ./4 # . ./. . . 2/. . . #",
    marks = { "#...", ".#.O", "....", "..8#" },
  },
  {
    title = "Make room", par = 7,
    lesson = "Stones fall into pits too.",
    board = "2 4 . . ./. # 2 # ./. . stone:0 . .",
    marks = { "..O..", ".#.#.", "8...." },
  },
  {
    title = "Spring cleaning", par = 8,
    board = ". . . #/8 . . 2/8 # 4 ./. . . .",
    marks = { "O..#", "....", ".#..", ".A.O" },
  },
  {
    title = "Ledge", par = 9,
    board = "# . 4 . ./. 8 # 2 ./. . . . 4/. # . . #",
    marks = { "#....", "..#.O", "8....", "8#..#" },
  },
  {
    title = "Lucky star", par = 3,
    lesson = "A star doubles the first number that stops on it.",
    board = ". 2 ./. . ./# . 4",
    marks = { "8.*", "...", "#.." },
  },
  {
    title = "Who goes first", par = 5,
    lesson = "A star works once. Choose its tile with care.",
    board = ". 4 . ./. 2 # 8/. . . .",
    marks = { "*..A", "..#.", "...." },
  },
  {
    title = "Double double", par = 7,
    board = ". 8 . #/. . . ./. # . ./. 2 . .",
    marks = { "*..#", "....", ".#..", "..A*" },
  },
  {
    title = "Stepladder", par = 8,
    board = "# . stone:0 ./. . . ./. # . ./4 . 8 #",
    marks = { "#...", "..*.", ".#..", ".A.#" },
  },
  {
    title = "Rise and fall", par = 8,
    board = ". . 2 . ./. # . # ./. . 16 8 .",
    marks = { "*....", "B#.#.", "....O" },
  },
  {
    title = "Constellation", par = 10,
    board = ". # . 4 ./2 . . 8 ./. . 4 # .",
    marks = { "8#..*", "....A", "*..#." },
  },
  {
    title = "Stuck fast", par = 4,
    lesson = "Whatever stops on tar turns into a rock, and never moves again.",
    board = ". 2 . stone:0/. . . 4/# . . #",
    marks = { "..~.", "..4.", "#..#" },
  },
  {
    title = "Foundation", par = 6,
    lesson = "A rock is a new wall, and you choose when to build it.",
    board = "# . . ./4 . . 2/. . . ./4 . . #",
    marks = { "#...", ".~..", "...8", "...#" },
  },
  {
    title = "Stepping stones", par = 7,
    board = ". . . # ./8 . . 4 ./2 # . . ./. . . . .",
    marks = { "~..#.", ".....", ".#...", "...~8" },
  },
  {
    title = "Too soon", par = 9,
    board = ". . # 4 ./. . stone:0 . ./. 4 8 . #/# . . . .",
    marks = { "..#..", ".~...", "A...#", "#...." },
  },
  {
    title = "Quarry", par = 9,
    board = "# . . ./. . 4 ./8 stone:0 # ./. 2 . .",
    marks = { "#A.*", ".~..", "..#.", "O..." },
  },
  {
    title = "Scaffold", par = 11,
    board = "# . 8 8 #/. . . . ./. # . . ./2 . . 4 .",
    marks = { "#...#", "8.~..", ".#...", ".A..*" },
  },
  {
    title = "Six ways", par = 3, grid = "hex",
    lesson = "Hexagons slide in six directions.",
    board = "# . ./. . 2/2 4 #",
    marks = { "#..", "8..", "..#" },
  },
  {
    title = "Honeycomb", par = 5, grid = "hex",
    board = "# # stone:0 . ./# . . . 4/. . # . ./. . . . #/. . 4 # #",
    marks = { "##...", "#.8..", "..#..", "....#", "...##" },
  },
  {
    title = "Wasp trap", par = 6, grid = "hex",
    board = "# . . ./8 . . ./. # . ./2 . 8 #",
    marks = { "#..O", "....", ".#A.", "...#" },
  },
  {
    title = "Royal jelly", par = 7, grid = "hex",
    board = "# # # ./# # 8 ./# 4 . 4/. . # .",
    marks = { "###*", "##..", "#.A.", ".4#." },
  },
  {
    title = "Clockwork", par = 11,
    board = ". # 16 stone:0 ./. . . # ./4 # . . ./4 . . # 8",
    marks = { ".#...", "...#.", ".#...", ".B.#." },
  },
  {
    title = "The long way", par = 12,
    board = ". . . # ./. . . . 2/. # . 16 #/. . . 8 .",
    marks = { "*.B#.", ".....", ".#..#", "....O" },
  },
  {
    title = "Balancing act", par = 13,
    board = "# . . . #/4 # 8 . stone:0/. . . # 8/. . . . #",
    marks = { "#...#", ".#...", ".8.#.", "*..A#" },
  },
  {
    title = "Masterpiece", par = 13,
    lesson = "Everything you know, at once.",
    board = ". . . #/. # 2 ./16 . . stone:0/. 32 . #",
    marks = { "*..#", ".#.C", "..~.", "O..#" },
  },
}
