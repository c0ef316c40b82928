"""Words that CircuitPython holds in flash on a Pico, so that as names they take no heap at all.

A word that some version lacks only costs its few bytes there. The shortest come first, as they go
to the commonest names and every file spells out those that it uses.
"""

FREE_WORDS = """
A C M Q T a b c e g i k n r v w x y A0 A1 A2 A3 IV L8 UP a1 a2 b0 b1 b2 bb bg br dm dp dx dy f0 gb
gg gr ox oy pc pi px py qr rg rx tb tx wb zi ABS AES BGR EIO GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP7 GP8 GP9
LFO MAX MID MIN ODD RTC SUM UF2 bpp cos cpu cts det eig erf exp fft inf inv loc mul nan pid rtc rts
sin sos std tan tol uid usb vid DOWN EVEN Edge FALL FONT GP10 GP11 GP12 GP13 GP14 GP15 GP16 GP17
GP18 GP19 GP20 GP21 GP22 GP26 GP27 GP28 Hash LERP MISO MOSI Math NONE Note OPEN Pull READ RISE Task
UART acos argv asin atan axis bend ceil coro cosh cpus ddof diag erfc fabs flux fmin fmod href ifft
int8 log2 miso mkfs modf mono norm qrio rtol sinc sinh sqrt src1 src2 tanh uart ulab xtol zlib Alarm
DECAY EBADF EPERM EROFS Event Flash GPIO0 GPIO1 GPIO2 GPIO3 GPIO4 GPIO5 GPIO6 GPIO7 GPIO8 GPIO9
Glyph INPUT MOUSE Mixer PDMIn RAISE RESET WRITE acosh aesio asinh atan2 atanh b_add chdir cp437
cp874 deque dtype dumps expm1 fatol frexp g_add gamma gifio int16 ipoll isinf isnan ldexp log10
mkdir morph numpy pin_a pin_b r_add rekey rmdir scipy stdin tempo trapz trunc uint8 uname vsync
xatol zeros EACCES EAGAIN EEXIST EINVAL EISDIR ENODEV ENOMEM GPIO10 GPIO11 GPIO12 GPIO13 GPIO14
GPIO15 GPIO16 GPIO17 GPIO18 GPIO19 GPIO20 GPIO21 GPIO22 GPIO23 GPIO24 GPIO25 GPIO26 GPIO27 GPIO28
GPIO29 getcwd stderr stdout ENOBUFS degrees maxsize popleft radians randint statvfs sysname uniform
EALREADY ENOTCONN calcsize copysign isfinite nodename ETIMEDOUT byteorder errorcode isenabled
pack_into randrange readlines EADDRINUSE ECONNRESET EOPNOTSUPP a2b_base64 b2a_base64 namedtuple
EINPROGRESS OrderedDict getrandbits unpack_from ECONNABORTED ECONNREFUSED EHOSTUNREACH
""".split()  # noqa: SIM905
