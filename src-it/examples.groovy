// Each example's second build must have failed for its data, not for an error.
def reports = new File(basedir, 'target/examples').listFiles()
    .collect { new File(it, 'target/hivecheck/report.json') }
    .findAll { it.exists() }
    .collect { new groovy.json.JsonSlurper().parse(it) }

assert reports && reports.every { it.status == 'failed' && it.checks.any { it.differingRows > 0 && it.samples } }
