### Model-translated.

name = 混沌
summary = 新方块从 2 到 128 都有可能。
