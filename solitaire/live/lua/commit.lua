-- Stores and publishes a room's next state if it is still at the version read. Returns 1 if so,
-- 0 if not, or the code of a refusal. An empty state is one that has not changed.
local room, alias, deadlines, directory, results_due, results = unpack(KEYS)
local commit = cjson.decode(ARGV[1])
local state, gate, listing, record, channel, news = unpack(ARGV, 2)

local held = redis.call('HMGET', room, 'version', 'appends')
if (tonumber(held[1]) or 0) ~= commit.version then return 0 end
local seats_changed = (tonumber(held[2]) or 0) ~= commit.appends
if seats_changed and commit.shuts_gate then return 0 end
-- Every open room has a deadline.
if commit.version == 0 and redis.call('ZCARD', deadlines) >= commit.most_rooms then
  return 'at_capacity'
end

redis.call('HSET', room, 'version', commit.version + 1, 'published', whole(now))
if state ~= '' then
  redis.call('HSET', room, 'format', commit.format, 'state', state, 'gate', gate)
  redis.call('HSET', directory, commit.code, listing)
end

if commit.clears_seats or redis.call('TTL', room) < commit.seconds_kept - 60 then
  redis.call('EXPIRE', room, commit.seconds_kept)
  redis.call('EXPIRE', alias, commit.seconds_kept)
  for _, field in ipairs(redis.call('HKEYS', room)) do
    local player = string.match(field, '^progress:(.+)')
    if player and commit.clears_seats then
      redis.call('HDEL', room, field, 'pace:' .. player)
      redis.call('DEL', room .. ':log:' .. player)
    elseif player then
      redis.call('EXPIRE', room .. ':log:' .. player, commit.seconds_kept)
    end
  end
end

if commit.deadline == cjson.null then
  redis.call('ZREM', deadlines, commit.code)
  redis.call('HDEL', directory, commit.code)
else
  -- An action that came in after the room was read still needs its summary.
  local soon = seats_changed and now + commit.summary_interval or math.huge
  redis.call('ZADD', deadlines, whole(math.min(commit.deadline, soon)), commit.code)
end

if record ~= '' then
  redis.call('HSET', results, commit.race, record)
  redis.call('ZADD', results_due, 0, commit.race)
end
redis.call('PUBLISH', channel, news)
return 1
