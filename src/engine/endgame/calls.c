/* The calls of <kalah/endgame.h>. */
#include "../engine.h"

#include <stdlib.h>

kalah_status kalah_endgame_describe(kalah_rules rules, int pits, int max_stones,
                                    kalah_endgame_info *info)
{
    if (!info)
        return KALAH_ERROR_ARGUMENT;
    if ((unsigned)rules > KALAH_AVALANCHE)
        return KALAH_ERROR_RULES;
    if (pits < 1 || pits > KALAH_MAX_PITS)
        return KALAH_ERROR_PITS;
    if (!kalah_is_packed(rules, pits))
        return KALAH_ERROR_NO_TABLE;
    if (max_stones < 2 || max_stones > KALAH_ENDGAME_MAX_STONES)
        return KALAH_ERROR_ARGUMENT;
    geometry *shape = malloc(sizeof *shape);
    if (!shape)
        return KALAH_ERROR_MEMORY;

    kalah_geometry_init(shape, rules, pits);
    uint64_t positions = board_count(shape, max_stones);
    uint64_t memory_mb = (kalah_builder_bytes(shape, max_stones) + MEMORY_RESERVE) / MEGABYTE + 1;
    *info = (kalah_endgame_info){
        .rules = rules,
        .pits = pits,
        .max_stones = max_stones,
        .positions = positions,
        .file_bytes = kalah_endgame_file_bytes(positions),
        .build_memory_mb = memory_mb > KALAH_MIN_MEMORY_MB ? memory_mb : KALAH_MIN_MEMORY_MB,
    };
    free(shape);
    return KALAH_OK;
}

kalah_status kalah_endgame_build(kalah_engine *engine, const char *path, kalah_rules rules,
                                 int pits, int max_stones)
{
    if (!engine || !path)
        return KALAH_ERROR_ARGUMENT;
    kalah_endgame_info info;
    kalah_status status = kalah_endgame_describe(rules, pits, max_stones, &info);
    if (status != KALAH_OK)
        return status;
    if (info.build_memory_mb > engine->options.memory_mb)
        return KALAH_ERROR_MEMORY;
    endgame_draft draft;
    status = kalah_draft_start(&draft, path, info.file_bytes);
    if (status != KALAH_OK)
        return status;

    kalah_engine_use_board(engine, rules, pits);
    kalah_engine_drop_caches(engine);
    job work = kalah_engine_job(engine, NULL);
    status = kalah_builder_grow(&engine->builder, &engine->shape, engine->kernels, &engine->memory,
                                &work, max_stones);
    if (status == KALAH_OK)
        status =
            kalah_draft_write(&draft, &engine->builder.table, &engine->shape, max_stones, &work);
    return kalah_draft_finish(&draft, path, status);
}

/* Opens a file, checks all of it if there is a job for that, and describes it. */
static kalah_status open_file(endgame_file **file, const char *path, job *verifying,
                              kalah_endgame_info *info)
{
    kalah_status status = kalah_endgame_file_open(file, path);
    if (status != KALAH_OK)
        return status;
    uint64_t count = (*file)->value_count;
    for (uint64_t at = 0; verifying && status == KALAH_OK && at < count; at += FILE_CHUNK_BYTES) {
        verifying->progress.fraction = (double)at / (double)count;
        if (!kalah_job_poll(verifying, 0))
            status = KALAH_STOPPED;
        else if (!kalah_check_chunk(*file, (size_t)(at / FILE_CHUNK_BYTES)))
            status = KALAH_ERROR_FILE_DAMAGED;
    }
    if (status == KALAH_OK && info)
        status =
            kalah_endgame_describe((*file)->rules, (*file)->pits, (*file)->table.max_stones, info);
    if (status != KALAH_OK)
        kalah_endgame_file_close(*file);
    return status;
}

kalah_status kalah_endgame_open(kalah_engine *engine, const char *path, kalah_endgame_info *info)
{
    if (!engine)
        return KALAH_ERROR_ARGUMENT;
    endgame_file *file = NULL;
    kalah_status status = path ? open_file(&file, path, NULL, info) : KALAH_OK;
    if (status == KALAH_OK) {
        kalah_endgame_file_close(engine->file);
        engine->file = file;
    }
    return status;
}

kalah_status kalah_endgame_verify(kalah_engine *engine, const char *path, kalah_endgame_info *info)
{
    if (!engine || !path)
        return KALAH_ERROR_ARGUMENT;
    job work = kalah_engine_job(engine, NULL);
    work.progress.task = KALAH_TASK_VERIFY;
    endgame_file *file;
    kalah_status status = open_file(&file, path, &work, info);
    if (status == KALAH_OK)
        kalah_endgame_file_close(file);
    return status;
}
