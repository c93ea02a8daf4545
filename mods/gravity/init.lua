local function fall(game)
  if game.rules.grid == "hex" then
    -- No cell is straight below a hexagon, so tiles tumble down both slopes until they rest.
    for _ = 1, game.height do
      game:slide("down-left")
      game:slide("down-right")
    end
  else
    game:slide("down")
  end
end

mod.start = fall
mod.after_move = fall

-- The player has not earned what merges in the opening fall.
function mod.after_slide(game, move)
  if game.moves > 0 then return end
  for _, merge in ipairs(move.merges) do game:add_score(-merge.value) end
end

function mod.cell_look()
  return { label = "↓", text_color = "#80808060" }
end
