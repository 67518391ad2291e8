-- Appends actions to a seat's log. Returns their race time, or the code of a refusal.
local room, log, deadlines = unpack(KEYS)
local code, race, player, connection, first, progress, summary_interval, seconds_kept = unpack(ARGV, 1, 8)
local field = 'progress:' .. player

local held = redis.call('HMGET', room, 'gate', 'published', field)
if not held[1] then return 'unknown_room' end
local gate = cjson.decode(held[1])
if gate.race ~= race then return 'race_over' end
if not gate.seats[player] then return 'not_racing' end
if gate.seats[player] ~= connection then return 'replaced' end
if gate.paused then return 'paused' end
if redis.call('LLEN', log) ~= tonumber(first) then return 'out_of_order' end

local last_ms, last_progress = string.match(held[3] or '0 ', '^(%d+) (.*)')
local at_ms = math.max(now - gate.origin, tonumber(last_ms))
if gate.limit_ms ~= cjson.null and at_ms > gate.limit_ms then return 'race_over' end

for index = 9, #ARGV do
  redis.call('RPUSH', log, whole(at_ms) .. ' ' .. ARGV[index])
end
redis.call('EXPIRE', log, seconds_kept)
redis.call('HSET', room, field, whole(at_ms) .. ' ' .. progress)
redis.call('HINCRBY', room, 'appends', 1)
if progress ~= last_progress then
  redis.call('ZADD', deadlines, 'LT', whole(math.max(now, held[2] + summary_interval)), code)
end
return at_ms
