-- Marks sockets as open for ARGV[1] more milliseconds.
for index = 2, #ARGV do
  redis.call('ZADD', KEYS[1], whole(real_now + ARGV[1]), ARGV[index])
end
