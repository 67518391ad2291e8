from servestatic.storage import CompressedManifestStaticFilesStorage


class ModuleStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Names each file by its content, ES modules' imports included, so browsers cache for good."""

    support_js_module_import_aggregation = True
    max_post_process_passes = 20  # one for each level of imports
