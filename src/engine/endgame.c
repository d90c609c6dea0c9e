/* The calls of <kalah/endgame.h>. */
#include "../platform/save.h"
#include "engine.h"

#include <kalah/notation.h>

#include <stdlib.h>

kalah_status kalah_endgame_describe(kalah_rules rules, int pits, int max_stones,
                                    kalah_endgame_info *info)
{
    if (!info)
        return KALAH_ERROR_ARGUMENT;
    if (!kalah_rules_name(rules))
        return KALAH_ERROR_RULES;
    if (pits < 1 || pits > KALAH_MAX_PITS)
        return KALAH_ERROR_PITS;
    if (!has_file_format(rules, pits))
        return KALAH_ERROR_NO_TABLE;
    if (max_stones < 2 || max_stones > most_table_stones(pits))
        return KALAH_ERROR_ARGUMENT;
    game_variant *variant = malloc(sizeof *variant);
    if (!variant)
        return KALAH_ERROR_MEMORY;

    kalah_variant_init(variant, rules, pits);
    uint64_t positions = board_count(variant, max_stones);
    uint64_t memory_mb = (kalah_builder_bytes(variant, max_stones) + MEMORY_RESERVE) / MEGABYTE + 1;
    *info = (kalah_endgame_info){
        .rules = rules,
        .pits = pits,
        .max_stones = max_stones,
        .positions = positions,
        .file_bytes = kalah_endgame_file_bytes(positions),
        .build_memory_mb = memory_mb > KALAH_MIN_MEMORY_MB ? memory_mb : KALAH_MIN_MEMORY_MB,
    };
    free(variant);
    return KALAH_OK;
}

static kalah_status build(kalah_engine *engine, const char *path, kalah_rules rules, int pits,
                          int max_stones, bool overwrite)
{
    if (!engine || !path)
        return KALAH_ERROR_ARGUMENT;
    kalah_endgame_info info;
    kalah_status status = kalah_endgame_describe(rules, pits, max_stones, &info);
    if (status != KALAH_OK)
        return status;
    if (info.build_memory_mb > engine->options.memory_mb)
        return KALAH_ERROR_MEMORY;
    /* Waiting for the disk takes longer than building, and a torn file fails its checksums. */
    file_save save = {.magic = FILE_MAGIC,
                      .may_replace = kalah_may_replace_endgame_file,
                      .overwrite = overwrite,
                      .context = &info,
                      .skips_sync_if_new = true};
    status = kalah_save_start(&save, path, info.file_bytes);
    if (status != KALAH_OK)
        return status;

    engine_tables *tables = &engine->tables;
    kalah_tables_use_variant(tables, rules, pits);
    kalah_tables_drop_transpositions(tables);
    const budget allowed = kalah_engine_start_call(engine, NULL);
    /* A build hardly touches the helper threads' stacks and frames, so it may use their memory. */
    tables->memory.ceiling += helper_bytes(engine);
    status = kalah_tables_build_endgames(tables, allowed, max_stones);
    tables->memory.ceiling -= helper_bytes(engine);
    if (status == KALAH_OK)
        status = kalah_endgame_file_write(save.stream, &tables->builder.table, &tables->variant,
                                          &tables->kernels, max_stones, allowed);
    return kalah_save_finish(&save, status);
}

kalah_status kalah_endgame_build(kalah_engine *engine, const char *path, kalah_rules rules,
                                 int pits, int max_stones)
{
    return build(engine, path, rules, pits, max_stones, false);
}

kalah_status kalah_endgame_overwrite(kalah_engine *engine, const char *path, kalah_rules rules,
                                     int pits, int max_stones)
{
    return build(engine, path, rules, pits, max_stones, true);
}

static kalah_status describe_file(const endgame_file *file, kalah_endgame_info *info)
{
    return info ? kalah_endgame_describe(file->rules, file->pits, file->table.max_stones, info)
                : KALAH_OK;
}

kalah_status kalah_endgame_open(kalah_engine *engine, const char *path, kalah_endgame_info *info)
{
    if (!engine)
        return KALAH_ERROR_ARGUMENT;
    endgame_file *file = NULL;
    kalah_status status = path ? kalah_tables_open_file(&engine->tables, path, &file) : KALAH_OK;
    if (file)
        status = describe_file(file, info);
    if (status == KALAH_OK) {
        endgame_file *old = engine->tables.file;
        engine->tables.file = file;
        file = old;
    }
    kalah_endgame_file_close(file, &engine->tables.memory);
    return status;
}

static kalah_status check_every_chunk(const endgame_file *file, budget allowed)
{
    engine_call *call = allowed.call;
    uint64_t count = file->value_count;
    call->progress.task = KALAH_TASK_VERIFY;
    call->endgame_file = &file->map;
    for (uint64_t at = 0; at < count && kalah_poll(allowed, 0); at += FILE_CHUNK_BYTES) {
        call->progress.fraction = (double)at / (double)count;
        if (!kalah_check_chunk(file, (size_t)(at / FILE_CHUNK_BYTES)))
            kalah_call_fail(call, KALAH_ERROR_FILE_DAMAGED);
    }
    kalah_call_check_file(call);
    return call->failure;
}

kalah_status kalah_endgame_verify(kalah_engine *engine, const char *path, kalah_endgame_info *info)
{
    if (!engine || !path)
        return KALAH_ERROR_ARGUMENT;
    const budget allowed = kalah_engine_start_call(engine, NULL);
    endgame_file *file;
    kalah_status status = kalah_tables_open_file(&engine->tables, path, &file);
    if (status != KALAH_OK)
        return status;
    status = check_every_chunk(file, allowed);
    if (status == KALAH_OK)
        status = describe_file(file, info);
    kalah_endgame_file_close(file, &engine->tables.memory);
    return status;
}
