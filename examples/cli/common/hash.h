/* FNV-1a, with 64 bits. */
#ifndef CLI_COMMON_HASH_H
#define CLI_COMMON_HASH_H

#include <stddef.h>
#include <stdint.h>

#define EMPTY_HASH 0xcbf29ce484222325

static inline uint64_t add_to_hash(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3;
    return hash;
}

#endif
